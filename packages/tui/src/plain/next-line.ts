import { narrowed } from '@parlor/client';
import type { SceneView } from '@parlor/core/protocol';
import { hasWidened } from '@parlor/core/protocol';
import type { Dialogue } from './dialogue.ts';

/** The open question, if it takes text and can run out of time. */
function timedQuestion(room: SceneView | null): string | null {
  return room?.prompt?.text && !room.prompt.isUntimed ? room.prompt.question : null;
}

/**
 * What has changed under the line that is being written. A terminal shows nothing of a line before
 * its Enter, so there it may have been begun at any time since the last one.
 */
export class NextLine {
  /** A question closed unanswered, and the line may be its answer. */
  mayBeLate = false;
  /** The line was, or may have been, under way when that question closed. */
  wasCutOff = false;
  /** The line was begun as chat, and a question has opened since. */
  isChat = false;
  readonly #dialogue: Pick<Dialogue, 'isInteractive' | 'hasHalfLine'>;
  #room: SceneView | null;
  #writtenFor = 'everyone';

  constructor(dialogue: Pick<Dialogue, 'isInteractive' | 'hasHalfLine'>, room: SceneView | null) {
    this.#dialogue = dialogue;
    this.#room = room;
    this.follow(room);
  }

  /** Whether anyone would hear the line whom it may not have been written for. */
  get isOverheard(): boolean {
    return this.#room !== null && hasWidened(this.#writtenFor, this.#room.audience);
  }

  follow(room: SceneView | null): void {
    const before = this.#room;
    this.#room = room;
    const hasBegun = this.#dialogue.hasHalfLine();
    const mayHaveBegun = hasBegun || this.#dialogue.isInteractive;

    const question = timedQuestion(before);
    if (question !== null && question !== timedQuestion(room)) {
      this.mayBeLate = true;
      this.wasCutOff ||= mayHaveBegun;
    }
    if (hasBegun && !this.wasCutOff && !before?.prompt?.text && room?.prompt?.text) {
      this.isChat = true;
    }

    // Someone whom nobody can hear is writing for when all can.
    const audience = room?.audience || 'everyone';
    this.#writtenFor = mayHaveBegun ? narrowed(this.#writtenFor, audience) : audience;
  }
}
