import type { AnyGame, Banner } from '../game.ts';
import type { Patch } from '../json/index.ts';
import type { PromptView } from '../prompt.ts';
import type { MatchView, RoomView, SceneMatch } from '../protocol/index.ts';
import { counted } from '../text/index.ts';
import { describeAudience, describeBoard, describeModerator } from './descriptions.ts';

/** Puts into words what a full-screen client shows without any: clocks, audiences, who is away. */
export class Guide {
  readonly #games: readonly AnyGame[];
  readonly #skipCommand: string;
  #greeting: readonly string[];
  #view: RoomView | null = null;
  #toldSeconds: number | null = null;

  /** The greeting is said once, in the first room. Views with a scene need no `games`. */
  constructor(games: readonly AnyGame[], greeting: readonly string[] = [], skipCommand = '/skip') {
    this.#skipCommand = skipCommand;
    this.#games = games;
    this.#greeting = greeting;
  }

  /** For a player who knows this view already. */
  resume(view: RoomView | null): void {
    if (view) this.#greeting = [];
    this.#view = view;
  }

  /** `patch` is how the view differs from the last. */
  noticesFor(view: RoomView | null, patch: Patch | undefined): string[] {
    const before = this.#view;
    this.#view = view;
    if (!view) return [];

    const news = before ? absences(before, view, patch) : this.#onArrival(view);
    return [
      ...news,
      ...audience(before, view),
      ...skipping(before, view, this.#skipCommand),
      ...this.#timeLimit(before, view),
    ];
  }

  #onArrival(view: RoomView): string[] {
    const { match } = view;
    const greeting = this.#greeting;
    this.#greeting = [];

    const isLate = match?.seat === null && !match.isOver;
    const board = isLate ? describeBoard(match, this.#games) : [];
    return [...greeting, ...describeModerator(view), ...board];
  }

  /** Said with a new prompt, unless its limit is the same as the last one's. */
  #timeLimit(before: RoomView | null, { match, prompt, moderator }: RoomView): string[] {
    if (moderator?.hasClocks === false) return [];
    if (match?.number !== before?.match?.number) this.#toldSeconds = null;
    if (!match || match.isOver || match.seat === null) return [];
    if (!prompt || prompt.id === before?.prompt?.id) return [];

    const timer = this.#timerOn(prompt, match);
    if (!timer || timer.seconds === this.#toldSeconds) return [];
    this.#toldSeconds = timer.seconds;
    return [`On the clock: ${counted(timer.seconds, 'second')}`];
  }

  #timerOn(prompt: PromptView, match: MatchView | SceneMatch): Banner['timer'] {
    if ('banner' in match) return prompt.isUntimed ? null : match.banner.timer;

    const game = this.#games.find(({ id }) => id === match.game);
    return !game || game.prompt(match.board)?.isUntimed ? null : game.banner(match.board).timer;
  }
}

function skipping(before: RoomView | null, view: RoomView, command: string): string[] {
  const isNews = view.match?.canSkip && !before?.match?.canSkip;
  return isNews ? [`Only bots are still playing. ${command} goes to the end`] : [];
}

function audience(before: RoomView | null, view: RoomView): string[] {
  const wasHeardBy = before ? before.heardBy : 'everyone';
  return view.heardBy === wasHeardBy ? [] : [describeAudience(view)];
}

/** Only the members whom the patch names are looked at, as a room may have a thousand. */
function absences(before: RoomView, { members }: RoomView, patch: Patch | undefined): string[] {
  const changed = typeof patch === 'object' && patch && 'members' in patch ? patch.members : null;
  return Object.keys(changed ?? {}).flatMap((id) => {
    const member = members[id];
    if (!member || member.isAway === (before.members[id]?.isAway ?? false)) return [];
    return member.isAway ? `${member.name} has lost the connection` : `${member.name} is back`;
  });
}
