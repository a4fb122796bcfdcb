// A scene says what is on the table, and each client decides how that looks. So there are meanings
// here, and no colours or measures.
import type { Answer } from '../prompt.ts';
import type { Seat } from '../step.ts';

export const SCENE_TONES = [
  'good',
  'bad',
  'warning',
  'special',
  'accent',
  'strong',
  'muted',
  'day',
  'night',
] as const;
export type SceneTone = (typeof SCENE_TONES)[number];

export const ICONS = ['moon', 'sunrise', 'ballot', 'scales', 'grave', 'flag', 'crown'] as const;
export type Icon = (typeof ICONS)[number];

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What gives a thing its colour. */
export interface Tint {
  readonly tone?: SceneTone;
  /** It belongs to this player. */
  readonly seat?: Seat;
  /** Things of one group, counted from 0, look alike: Bingo's columns. */
  readonly group?: number;
}

/** A few words. With a `seat` and no `text`, it is that player's name. */
export interface Phrase extends Tint {
  readonly text?: string;
}

/** One line of words: `['Your lie: ', { text: lie, tone: 'special' }]`. */
export type Words = string | Phrase | readonly (string | Phrase)[];

/** Anything that can be tapped, clicked or picked by key. */
export interface Choosable {
  /** What choosing it answers to the open prompt. */
  readonly answer?: Answer;
  /** Choosing it is costly, so it takes a second tap or key. */
  readonly confirm?: boolean;
}

/** What every block may have. */
export interface BlockBase {
  readonly title?: Words;
  /** A small screen always shows what is `high`, and folds what is `low` first. */
  readonly priority?: 'high' | 'low';
  /**
   * Without it, a block starts a new row of the scene. Where there is room, `left` and `right` add a
   * column to that row, and `under` continues the column of the block before.
   */
  readonly place?: 'left' | 'right' | 'under';
  /** A neighbour must not read it, so a phone covers it, as does the streamer's switch. */
  readonly isSecret?: boolean;
  /** What its cover says, the same for every viewer: `Your role is hidden`. */
  readonly cover?: string;
  /** The room time at which it appears. This is for drama, and hides nothing from a program. */
  readonly showAt?: number;
  /** Shown by a client that does not know the block's type. */
  readonly text?: string;
}

export interface TextBlock extends BlockBase {
  readonly type: 'text';
  readonly lines: readonly Words[];
  readonly tone?: SceneTone;
  /**
   * A `hero` is a word or two for the whole room to see: a ball, a verdict. A `question` is a
   * sentence that the round is about. A `list` has its lines aligned. Without it, a caption.
   */
  readonly kind?: 'hero' | 'question' | 'list';
  /** Beside a hero. */
  readonly icon?: Icon;
}

export interface PlayerFacts extends Choosable {
  readonly state?: 'thinking' | 'done' | 'out' | 'spotlight';
  /** What they have done, and the same in five letters or so for a crowded screen. */
  readonly status?: Words;
  readonly brief?: Words;
  /** What they are: a role, the leader. */
  readonly badges?: readonly Phrase[];
  /** Votes against them, guesses used, dice left. */
  readonly tally?: number;
  /** Whom they voted for or picked. It takes the place of `status`. */
  readonly pointsAt?: Seat;
  /** What they said. */
  readonly quote?: string;
}

export interface PlayerItem extends PlayerFacts {
  readonly seat: Seat;
  /** Facts that a neighbour must not read. While they are uncovered, they replace the others. */
  readonly secret?: PlayerFacts;
}

export interface PlayersBlock extends BlockBase {
  readonly type: 'players';
  readonly players: readonly PlayerItem[];
  /**
   * A `checklist` says only who is done. `progress` shows each `tally` as a part of `tallyMax`.
   * Without it, the players are the centre of the game, and all their facts show.
   */
  readonly kind?: 'checklist' | 'progress';
  readonly tallyMax?: number;
}

export interface Cell extends Tint, Choosable {
  readonly label?: string;
  /** The two differ without colour. */
  readonly piece?: 'solid' | 'hollow';
  readonly isMarked?: boolean;
  /** It deserves a second look. */
  readonly isHinted?: boolean;
  /** It is a step this way, so it shows an arrow and that arrow key chooses it. */
  readonly direction?: Direction;
}

export interface GridBlock extends BlockBase {
  readonly type: 'grid';
  readonly rows: readonly (readonly Cell[])[];
  readonly headers?: readonly Phrase[];
  /**
   * A `board` is for pieces: its rows and columns are numbered, and its labels name places. A `chart`
   * is only for looking things up. Without it, a card whose labels are marked.
   */
  readonly kind?: 'board' | 'chart';
}

export interface Card extends Choosable {
  readonly text: string;
  readonly tone?: SceneTone;
  /** Who wrote it, or else a `source` in words: `a decoy`. */
  readonly authors?: readonly Seat[];
  readonly source?: Words;
  /** What came of it. The names in `chosenBy` follow it: `fooled` ann, bob. */
  readonly verdict?: Words;
  readonly chosenBy?: readonly Seat[];
  /** The viewer has picked it. */
  readonly isChosen?: boolean;
  readonly showAt?: number;
}

export interface CardsBlock extends BlockBase {
  readonly type: 'cards';
  readonly cards: readonly Card[];
}

export interface Column {
  readonly label?: string;
  /**
   * A `code` is `length` characters, which the viewer's notes strike out. `pegs` are a count, drawn
   * as that many marks. Without it, words or a number.
   */
  readonly kind?: 'code' | 'pegs';
  readonly length?: number;
  readonly tone?: SceneTone;
}

export interface TableBlock extends BlockBase {
  readonly type: 'table';
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly (Words | number)[])[];
  /** The rows are the viewer's tries, this many at most. The next shows what they are typing. */
  readonly capacity?: number;
}

export interface TrackStep extends Tint {
  readonly state: 'done' | 'current' | 'coming';
  readonly label?: string;
}

export interface TrackBlock extends BlockBase {
  readonly type: 'track';
  readonly steps: readonly TrackStep[];
}

export interface Token extends Tint, Choosable {
  readonly label: string;
  /** It is the one to look at now. */
  readonly isLit?: boolean;
  /** The key that chooses it in a terminal: a space or a sign. Letters are for typing. */
  readonly key?: string;
}

export interface TokensBlock extends BlockBase {
  readonly type: 'tokens';
  /** A string is a token with that label. */
  readonly tokens: readonly (string | Token)[];
  /**
   * `rolls` are dice. A `history` grows at its end, and its latest matter most. `notes` are the viewer's to strike
   * out, which only their own client remembers. A button without an `answer` is greyed out.
   */
  readonly kind?: 'rolls' | 'history' | 'notes' | 'buttons';
}

export type Block =
  | TextBlock
  | PlayersBlock
  | GridBlock
  | CardsBlock
  | TableBlock
  | TrackBlock
  | TokensBlock;

export type Scene = readonly Block[];
