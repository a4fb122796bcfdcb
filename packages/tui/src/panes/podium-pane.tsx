import { tiedOffPodium, titleOf, type ListedGame } from '@parlor/client';
import type { Night } from '@parlor/core/protocol';
import { placesOf, type NightPlace } from '@parlor/core/room/descriptions';
import { awardsOf, winnersOf } from '@parlor/core/room/night-descriptions';
import { counted } from '@parlor/core/text';
import type { ReactNode } from 'react';
import {
  beside,
  bigText,
  blankRows,
  centred,
  clamp,
  dim,
  firstThatFits,
  fitted,
  inside,
  playerName,
  row,
  stacked,
  styled,
  tinted,
  clipped,
} from '../drawing/index.ts';
import type { Colour, Picture, Row, Scale } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from '../widgets/pane.tsx';
import { underConfetti } from './confetti.ts';

const MEDALS: readonly Colour[] = ['yellow', 'cyan', 'magenta'];

/** The night's best three, its awards, and how each game went. */
export function PodiumPane({
  size,
  night,
  games,
  you,
  bots,
}: {
  size: Size;
  night: Night;
  games: readonly ListedGame[];
  you: string;
  /** By name. */
  bots: readonly string[];
}): ReactNode {
  const space = inside(size);
  const { columns } = space;
  const [first, second, third] = placesOf(night);
  const width = clamp(Math.floor(columns / 3) - 1, 10, 24);
  const podium = (rise: number): Picture =>
    centred(
      beside(
        [second, first, third].flatMap((place) =>
          place ? [pedestal(place, { width, rise, you, isBot: bots.includes(place.name) })] : [],
        ),
      ),
      columns,
    );

  const played = night.played.map(({ game, headline }) =>
    clipped(row(dim(`${titleOf(games, game)}: `), headline), columns),
  );
  const awards = awardsOf(night).map((award) =>
    clipped(
      row(tinted('yellow', `★ ${award.title}: `), winnersOf(award), dim(` · ${award.reason}`)),
      columns,
    ),
  );
  const tied = tiedOffPodium(night);
  const ties = tied ? [clipped(dim(tied), columns)] : [];
  const story = centred(stacked([...ties, ...awards], played), columns);
  const title = (scale: Scale): Picture =>
    centred(bigText('Game night', { colour: 'yellow' }, scale), columns);
  const picture = firstThatFits(
    space,
    () => stacked(title('large'), podium(4), story),
    () => stacked(title('small'), podium(3), story),
    () => stacked(title('small'), podium(2), story),
    () => stacked(podium(1), story),
  );
  return (
    <Pane title="Podium" size={size} colour="yellow" picture={underConfetti(picture, space)} />
  );
}

function pedestal(
  { rank, name, points }: NightPlace,
  look: { width: number; rise: number; you: string; isBot: boolean },
): Picture {
  const { width, rise, you, isBot } = look;
  const colour = MEDALS[rank - 1];
  const block = (text: string): Row =>
    styled({ colour, inverse: true, bold: true }, fitted(text, width, 'centre'));
  return [
    ...blankRows((rank - 1) * rise),
    fitted(rank === 1 && tinted('yellow', '★ ★ ★'), width, 'centre'),
    fitted(playerName(name, name === you), width, 'centre'),
    fitted(dim(isBot ? `bot · ${points}pts` : counted(points, 'point')), width, 'centre'),
    block(String(rank)),
    ...blankRows((4 - rank) * rise - 1).map(() => block('')),
  ];
}
