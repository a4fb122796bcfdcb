import { seconds, type OptionSpecs } from '../../options.ts';

export interface CodebreakerOptions {
  readonly seats: number;
  readonly startSeconds: number;
  readonly lengthSeconds: number;
  readonly guessSeconds: number;
}

export const MAX_SEATS = 12;

export const OPTIONS: OptionSpecs<CodebreakerOptions> = {
  seats: {
    kind: 'number',
    min: 1,
    max: MAX_SEATS,
    default: 3,
    label: 'Seats',
    help: 'How many play at once; the rest wait in the lobby queue.',
  },
  startSeconds: seconds(5, 'Start countdown', 'How long a match waits for its seats to fill.'),
  lengthSeconds: seconds(30, 'Choosing the length', 'After this the code has 4 digits.'),
  guessSeconds: seconds(180, 'Each guess', 'A player who goes this long without a guess forfeits.'),
};
