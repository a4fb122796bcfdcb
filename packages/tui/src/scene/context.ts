import type { Choosable, SceneTone, Tint, Words } from '@parlor/core/scene';
import { phrasesOf } from '@parlor/core/scene';
import { ACCENT, colourOf, styled } from '../drawing/index.ts';
import type { Colour, Look, Picture, Row } from '../drawing/index.ts';

/** The open prompt, as a scene may use it. Answers from a scene and from the prompt pane are alike. */
export interface Controls {
  /** The keys of the choices on offer. */
  readonly offered: readonly string[];
  /** The choice that is marked, and that Enter would take. */
  readonly marked: string | null;
  /** By choice, as in `offered`: the key to press for it. */
  readonly shortcuts: readonly (string | undefined)[];
  /** Takes a choice, or only marks it if it needs confirming and was not marked. */
  readonly choose: (key: string) => void;
  readonly write: (text: string) => void;
  /** Says why a move that is not on offer cannot be made. */
  readonly decline: (reason: string) => void;
}

/** Who sits at the table. */
export interface Seating {
  /** By seat. */
  readonly names: readonly string[];
  /** The viewer's; null for a spectator. */
  readonly seat: number | null;
  /** By seat: `bot`, `away` or `stand-in`, where there is something to say. */
  readonly tags: readonly (string | undefined)[];
}

/** All that a block's picture depends on, beside the block. */
export interface SceneContext extends Seating {
  /** Null while nothing is asked of the viewer, and in a replay. */
  readonly controls: Controls | null;
  /** What has been typed and not yet sent. */
  readonly typed: string;
  /** Room time. */
  readonly now: number;
  /** The cell under the cursor, where a grid has one. */
  readonly cursor: Choosable | undefined;
  /** The tokens that the viewer has struck out of their notes. */
  readonly struck: readonly string[];
  readonly isStriking: boolean;
  readonly strike: (label: string) => void;
  /** What a click on this does, if it can be chosen now. */
  readonly chooser: (item: Choosable) => (() => void) | undefined;
}

/**
 * One way to draw a block. A block lists its versions from tight to roomy, and where room is short
 * those of the greatest `worth` get it first: from 90 for what is needed, down to 10 for a flourish.
 */
export interface Version {
  readonly worth: number;
  /** The picture may be narrower than `columns`. If it is wider, this version is passed over. */
  readonly draw: (columns: number) => Picture;
}

/** The worth of a version without which a block shows nothing. */
export const ESSENTIAL = 100;

const TONE_LOOKS: Readonly<Record<SceneTone, Look>> = {
  good: { colour: 'green', bold: true },
  bad: { colour: 'red', bold: true },
  warning: { colour: 'yellow' },
  special: { colour: 'magenta' },
  accent: { colour: ACCENT },
  strong: { bold: true },
  muted: { dim: true },
  day: { colour: 'yellow' },
  night: { colour: 'blue' },
};

const GROUP_COLOURS: readonly Colour[] = ['blue', 'red', 'yellow', 'green', 'magenta', 'cyan'];

export function toneLook(tone: SceneTone | undefined): Look {
  return tone ? TONE_LOOKS[tone] : {};
}

export function seatColour(seat: number, names: readonly string[]): Colour {
  return colourOf(names[seat] ?? '');
}

export function lookOf({ tone, seat, group }: Tint, { names }: Pick<Seating, 'names'>): Look {
  if (seat !== undefined) return { colour: seatColour(seat, names) };
  if (group !== undefined) return { colour: GROUP_COLOURS[group % GROUP_COLOURS.length] };
  return toneLook(tone);
}

export function wordsRow(words: Words | undefined, seating: Pick<Seating, 'names'>): Row {
  return phrasesOf(words ?? []).flatMap((phrase) =>
    styled(lookOf(phrase, seating), phrase.text ?? seating.names[phrase.seat ?? -1]),
  );
}

/** Whether the prompt pane's mark is on this item's choice. */
export function isMarked({ answer }: Choosable, { controls }: SceneContext): boolean {
  return answer !== undefined && 'choice' in answer && controls?.marked === answer.choice;
}

/** What is still to be revealed keeps its room, so that nothing jumps as it appears. */
export function whenDue(showAt: number | undefined, now: number, picture: Picture): Picture {
  return showAt === undefined || showAt <= now ? picture : picture.map(() => []);
}
