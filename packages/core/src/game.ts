import type { Json } from './json/index.ts';
import type { AnyOptionSpecs, OptionSpecs, OptionValues } from './options.ts';
import type { Offer, Prompt } from './prompt.ts';
import type { Rng } from './random/index.ts';
import type { Refusal } from './refusal.ts';
import type { Scene, SceneTone, Words } from './scene/blocks.ts';
import type { Schema } from './schema.ts';
import type { Outcome } from './standings.ts';
import type { Audience, Context, Input, Seat, Step } from './step.ts';
import type { AnyStock, Stock, Supplier } from './supply.ts';
import type { Talk } from './talk/said.ts';

/**
 * The rules of one game, as pure functions. Rooms, gateways, bots, replays and the conformance
 * suite know a game through this contract alone.
 */
export interface Game<
  State,
  Action,
  View,
  Options,
  Supply = null,
  Source extends AnyStock = Stock,
> {
  readonly id: string;
  readonly title: string;
  /** Rises when the state changes shape or the same inputs would play out differently. */
  readonly version: number;
  /** One line that invites a newcomer. */
  readonly blurb: string;
  /** The rules, in a few short paragraphs for the help screen. */
  readonly rules: readonly string[];
  readonly options: OptionSpecs<Options>;
  /** Checks the actions in an exported match. */
  readonly action: Schema<Action>;
  /** What differs from the defaults in a room that quick play opens. */
  readonly quickPlay?: Partial<Options>;
  /** The same on a game night, which seats everybody that it can. */
  readonly gameNight?: Partial<Options>;
  /** The same, in a room whose players read lines of text and watch no scene. */
  readonly withoutScene?: Partial<Options>;
  /** @deprecated The released name of `withoutScene`. */
  readonly informal?: Partial<Options>;
  /** What the game needs from outside. Such a game starts only when the host says. */
  readonly supplier?: Supplier<Supply, Options, Source>;

  table(options: Options): Table;
  /** What these options mean for this many players, in a line, or why they cannot be played. */
  preview?(options: Options, players: number): string | Refusal;
  /** Why these options make no sense together at any table. The setting that causes it is refused. */
  conflict?(options: Options): Refusal | null;
  /** About how long a match takes people, for planning a night. Without it, ten minutes. */
  minutes?(options: Options, players: number): number;

  // These see secrets.

  setup(deal: Deal<Options, Supply>, context: Context): Step<State> | Refusal;
  /** A seat may leave at any step. A timeout moves the deadline on, or ends the match. */
  apply(state: State, input: Input<Action>, context: Context): Step<State> | Refusal;
  status(state: State): { readonly deadline: number } | Outcome;
  /** What a seat, or a spectator (null), may know. Once the match is over, that is everything. */
  view(state: State, seat: Seat | null): View;
  /** What a moderator sees: every secret, and no prompt. Without it, a spectator's view. */
  moderatorView?(state: State): View;
  /** Who hears this seat's chat. Without it, everyone does. */
  voice?(state: State, speaker: Seat): Voice | Refusal;
  /** Whether this seat has played its part, so that leaving forfeits nothing. Without it, never. */
  isDone?(state: State, seat: Seat): boolean;
  /** Something that only a bot in this seat is told, such as a lie to tell. */
  hint?(state: State, seat: Seat): string | null;
  /** For the game log, once the match is over: every role, code, guess, target and true answer. */
  secrets(state: State): Json;
  /** Brings a state saved by an earlier `version` up to date. */
  migrate?(state: unknown, version: number): State;
  /**
   * A match keeps the rules that it began under. For each earlier `version`, this has what differed
   * from the version after it. They work on a state of today's shape.
   */
  readonly earlierRules?: Readonly<Record<number, Rules<State, Action, View, Options, Supply>>>;

  /** Lets spectators take part, as an audience that votes. */
  readonly spectators?: Spectators<State, Action, View>;

  // These see what one player sees, so they cannot know more than that player.

  prompt(view: View): Prompt<Action> | null;
  banner(view: View): Banner;
  /** What is on the table, for every screen to draw. Without it, they show `describe`. */
  scene?(view: View): Scene;
  /** The board as lines of text. */
  describe(view: View): readonly string[];
  /** Each seat's score so far, best first, where that is public. */
  scores?(view: View): readonly { readonly seat: Seat; readonly score: string }[];
  /** What a player may look up during the match, such as past votes. */
  record?(view: View): readonly Section[];
  /** This seat's last will, which it may write at any time, or why it cannot. */
  will?(view: View): Will<Action> | Refusal;
  /** What was hidden, told from a spectator's view of the finished match. */
  debrief(view: View): readonly Section[];
  /** Feats of the finished match, from the same view. A game night ends with the best of them. */
  awards?(view: View): readonly Award[];

  /** A bot's answer to its prompt, or null to wait until its view changes. */
  bot(seen: Seen<View>, rng: Rng): Action | null;
  /** A bot's chat line. Asked after each change and each line, so it checks what it has said. */
  remark?(seen: Seen<View>, rng: Rng): string | null;
  /** How long a bot seems to think, in milliseconds. Without it, a second or two. */
  thinking?(view: View, level: BotLevel, rng: Rng): number;
}

/** A `voter` stands for one spectator throughout a match, and does not say who that is. */
export interface Spectators<State, Action, View> {
  /** What every spectator is asked, until they have answered. */
  prompt(view: View): Prompt<Action> | null;
  hasAnswered(state: State, voter: string): boolean;
  apply(state: State, voter: string, action: Action, context: Context): Step<State> | Refusal;
}

/** The parts of a game that can differ from one version to the next. */
export type Rules<State, Action, View, Options, Supply = null> = Partial<
  Pick<
    Game<State, Action, View, Options, Supply>,
    | 'action'
    | 'table'
    | 'setup'
    | 'apply'
    | 'status'
    | 'view'
    | 'voice'
    | 'hint'
    | 'secrets'
    | 'prompt'
    | 'bot'
  >
>;

/** A game whose types are not known, as everything outside its own folder holds it. */
export type AnyGame = Omit<
  Game<unknown, unknown, unknown, unknown, unknown, AnyStock>,
  'options' | 'quickPlay' | 'gameNight' | 'withoutScene' | 'informal'
> & {
  readonly options: AnyOptionSpecs;
  readonly quickPlay?: OptionValues;
  readonly gameNight?: OptionValues;
  readonly withoutScene?: OptionValues;
  readonly informal?: OptionValues;
};

export interface Table {
  readonly minSeats: number;
  readonly maxSeats: number;
  /** How many make a good match; playing alone, bots fill up to this. */
  readonly idealSeats: number;
  /**
   * Either the host starts each match, newcomers may only watch it, and its players rejoin the lobby
   * queue; or it starts by itself, when full or this long after `minSeats` are queued, and its
   * players are asked whether to play again.
   */
  readonly start: 'host' | { readonly countdownSeconds: number };
}

export interface Deal<Options, Supply> {
  /** The players' names, by seat. */
  readonly names: readonly string[];
  readonly options: Options;
  readonly supply: Supply;
}

export interface Voice {
  /** The speaker's view tells these seats, so none of them can be a secret listener. */
  readonly to: Audience;
  /** Labels a line that not everyone hears: `mafia`, `dead`. */
  readonly channel?: string;
  /** Someone who saw a player use this channel would learn their role. */
  readonly isSecret?: true;
  /** The seats that this one may whisper to. */
  readonly whispers: readonly Seat[];
}

export interface Banner {
  /** `Day 2 · Accusation`. */
  readonly phase: string;
  /** This viewer's clock: when it runs out, in room time, and how long it was. */
  readonly timer: { readonly endsAt: number; readonly seconds: number } | null;
  /** For a viewer with no prompt: whom or what they are waiting for, where that is no secret. */
  readonly waiting: string | null;
  /** A heading for the scene, in place of the game's title, and a few words at its foot. */
  readonly title?: Words;
  readonly note?: Words;
  /** The mood of the whole scene: `night`. */
  readonly tone?: SceneTone;
  /** How a finished match ended, in a line for the results. */
  readonly epilogue?: Words;
  /**
   * Set while this viewer's prompt, its absence, or who hears their chat would tell a neighbour
   * their role. `choices` are all that anyone might be offered, the same for every viewer, so that
   * a covered screen can still pick. With none, the player uncovers the screen to answer.
   */
  readonly secretTurn?: { readonly choices: readonly Offer[] };
}

export interface Will<Action> {
  /** As it stands. It is empty until one is written. */
  readonly text: string;
  /** Gets clean text, of a chat line's length at most. */
  write(text: string): Action;
}

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

export interface Award {
  /** `Best liar`. */
  readonly title: string;
  readonly seat: Seat;
  /** `fooled 5 players`. */
  readonly reason: string;
  /** Of a night's awards with one title, that of the greatest merit is given. */
  readonly merit: number;
}

export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot knows. */
export interface Seen<View> {
  readonly view: View;
  /** The latest open chat that its seat heard in this match, oldest first. */
  readonly chat: readonly { readonly from: Seat; readonly text: string }[];
  /** The same chat with the game's quotes among it, and when each was said. A test may omit it. */
  readonly talk?: Talk;
  readonly level: BotLevel;
  readonly hint: string | null;
}
