import { attendance, titleOf, type Situation } from '@parlor/client';
import type { ReactNode } from 'react';
import {
  ACCENT,
  beside,
  bigText,
  BLANK,
  bold,
  centred,
  clockText,
  dim,
  firstThatFits,
  gauge,
  inside,
  joined,
  middled,
  qrCode,
  row,
  stacked,
  styled,
  widest,
  wrapped,
} from '../../drawing/index.ts';
import type { Picture } from '../../drawing/index.ts';
import { useScope } from '../../keys/input.tsx';
import { gameHeading, gameLetters, rulesOf, WIDEST_PAGE } from '../../panes/game-heading.ts';
import { gameList } from '../../panes/game-list.ts';
import { invitationRows } from '../../panes/invitation.ts';
import { labelled } from '../../panes/labelled.ts';
import type { Size } from '../../terminal/terminal.ts';
import { Pane } from '../../widgets/pane.tsx';
import { useTick } from '../../widgets/tick.ts';
import { invitationTo, useSession } from '../session.ts';
import { queueList, queuePortraits } from './lobby-queue.ts';
import { setupRows } from './setup.ts';

const QR_HINT = 'Esc, then Show the QR code.';
const LEAST_COLUMNS_BESIDE_QR = 34;

interface LobbyPaneProps {
  readonly size: Size;
  readonly situation: Situation;
  readonly now: () => number;
  readonly isMasked: boolean;
}

/** Between matches: what is next, who will play it, and how others get in. */
export function LobbyPane({ size, situation, now, isMasked }: LobbyPaneProps): ReactNode {
  const session = useSession();
  const { room, chosen } = situation;
  const space = { ...inside(size), columns: Math.min(inside(size).columns, WIDEST_PAGE) };
  const { columns } = space;
  useTick(room.countdown ? 1000 : null);

  const plan = [
    ...countdownRows(situation, now(), columns),
    ...clubRows(situation, columns),
    ...playlistRows(situation, columns),
    ...setupRows(situation, columns),
  ];
  const { hasUnicode } = useScope().terminal;
  const offered = invitationTo(room, session);
  const scanned =
    hasUnicode && !isMasked && offered.link?.isLocal === false ? offered.link.url : null;
  const code = scanned ? qrCode(scanned) : [];
  const invitation = [
    ...invitationRows(offered, columns, isMasked),
    ...(scanned ? wrapped(dim(QR_HINT), columns) : []),
  ];
  const people = (rows: number): Picture => queueList(situation, { columns, rows });
  const body = stacked(plan, people(space.rows), invitation);
  const portrayed = stacked(plan, queuePortraits(situation, space), invitation);
  const heading = (scale: 'small' | 'large'): Picture =>
    chosen
      ? gameHeading(chosen.game, columns, scale)
      : [BLANK, ...centred(bigText('Lobby', { colour: ACCENT }, scale), columns)];

  const besideCode = columns - widest(code) - 2;
  const scannable = (): Picture =>
    beside([code, middled(invitationRows(offered, besideCode, isMasked), code.length)], 2);
  const withCode = [
    () => stacked(heading('small'), plan, queuePortraits(situation, space), scannable()),
    () => stacked(heading('small'), plan, people(space.rows), scannable()),
    () => stacked(plan, people(space.rows), scannable()),
  ];

  const essentials = firstThatFits(
    space,
    ...(scanned && besideCode >= LEAST_COLUMNS_BESIDE_QR ? withCode : []),
    () => stacked(heading('large'), portrayed),
    () => stacked(heading('small'), portrayed),
    () => stacked(heading('large'), body),
    () => stacked(heading('small'), body),
    () => stacked(chosen ? gameLetters(chosen.game, columns, 'small') : [], body),
    () => body,
    () => [
      ...plan,
      ...people(Math.max(3, space.rows - plan.length - invitation.length)),
      ...invitation,
    ],
  );
  const rows = space.rows - essentials.length - 1;
  const reading = chosen
    ? rulesOf(chosen.game, columns, rows).map((line) => dim(line))
    : gameList(situation.games, { columns, rows });
  const picture = centred(stacked(essentials, reading), inside(size).columns, columns);
  return (
    <Pane title={chosen ? `Lobby · ${chosen.game.title}` : 'Lobby'} size={size} picture={picture} />
  );
}

function countdownRows({ room: { countdown } }: Situation, now: number, columns: number): Picture {
  if (!countdown) return [];
  const left = countdown.endsAt - now;
  const text = `Starts in ${clockText(left)} `;
  return [row(bold(text), gauge(left / (countdown.seconds * 1000), columns - text.length))];
}

function clubRows(situation: Situation, columns: number): Picture {
  const words = attendance(situation);
  return words === null ? [] : labelled('Club', words, columns);
}

export function playlistRows({ room: { night }, games }: Situation, columns: number): Picture {
  if (!night) return [];
  const entries = night.games.map((id, index) => {
    const title = titleOf(games, id);
    if (index < night.played.length) return dim(`✓${title}`);
    return index === night.played.length
      ? styled({ colour: ACCENT, bold: true }, `▸${title}`)
      : title;
  });
  return labelled('Tonight', joined(entries, '  '), columns);
}
