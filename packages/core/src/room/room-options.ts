import { BOT_LEVELS, type AnyGame, type BotLevel } from '../game.ts';
import { seconds, type AnyOptionSpecs, type OptionSpecs } from '../options.ts';

export interface RoomOptions {
  readonly botLevel: BotLevel;
  readonly againSeconds: number;
  readonly graceSeconds: number;
}

/** The options that belong to a room, whichever game it plays. */
export const ROOM_OPTIONS = {
  botLevel: {
    kind: 'choice',
    values: BOT_LEVELS,
    default: 'normal',
    label: 'Bots',
    help: 'How well the bots play.',
    group: 'Room',
  },
  againSeconds: {
    ...seconds(
      20,
      'Wait to play again',
      "How long the next match waits for the last one's players.",
    ),
    group: 'Room',
  },
  graceSeconds: {
    ...seconds(120, 'Hold a seat', 'How long a dropped player keeps their place.'),
    group: 'Room',
  },
} as const satisfies OptionSpecs<RoomOptions>;

/** Everything that the host can set while this game is chosen. */
export function settableOptions(game: Pick<AnyGame, 'options'> | undefined): AnyOptionSpecs {
  return { ...game?.options, ...ROOM_OPTIONS };
}
