import type { Rankings, Situation, Snapshot } from '@parlor/client';
import type { Banner } from '@parlor/core';
import type { ReactNode } from 'react';
import {
  ACCENT,
  bigText,
  bold,
  centred,
  centredText,
  clockText,
  dim,
  firstThatFits,
  inside,
  middled,
  qrCode,
  stacked,
  widest,
  wrapped,
} from '../../drawing/index.ts';
import type { Picture, Scale } from '../../drawing/index.ts';
import { useScope } from '../../keys/input.tsx';
import { gameLetters } from '../../panes/game-heading.ts';
import type { Clock } from '../../panes/header.tsx';
import { guestLink, linkRows, withQrCode } from '../../panes/invitation.ts';
import { rankingsPicture } from '../../panes/rankings.ts';
import type { Size } from '../../terminal/terminal.ts';
import { Canvas } from '../../widgets/canvas.tsx';
import { Pane } from '../../widgets/pane.tsx';
import { useTick } from '../../widgets/tick.ts';
import { playlistRows } from '../room/lobby-pane.tsx';
import { queueList, queuePortraits } from '../room/lobby-queue.ts';

const LEAST_JOIN_COLUMNS = 33;
const MOST_JOIN_COLUMNS = 45;
const PANE_EDGES = 4;
const MOST_SCORES = 8;

/** Large letters only where the scene keeps the rows that it needs. */
export function bannerRows({ rows }: Size): number {
  if (rows >= 44) return 6;
  return rows >= 32 ? 4 : 1;
}

/** The clock in large letters, and who is waited for. */
export function BannerPane(props: { size: Size; banner: Banner; clock: Clock | null }): ReactNode {
  const { size, banner, clock } = props;
  useTick(clock && !clock.isPaused ? 1000 : null);

  const time = clock && (clock.isPaused ? 'Paused' : clockText(clock.timer.endsAt - clock.now()));
  const waiting = centredText(bold(banner.waiting), size.columns).slice(0, 1);
  const large = (scale: Scale): Picture => [
    ...(time ? centred(bigText(time, { colour: ACCENT }, scale), size.columns) : []),
    ...waiting,
  ];

  const picture = firstThatFits(
    size,
    () => large('large'),
    () => large('small'),
    () => waiting,
  );
  return <Canvas size={size} picture={middled(picture, size.rows)} />;
}

/** As wide as the QR code needs. */
export function joinColumns(web: Snapshot['web'], room: string): number {
  const link = guestLink(web, room);
  const needed = link ? widest(qrCode(link.url)) : 0;
  return Math.min(Math.max(needed, LEAST_JOIN_COLUMNS), MOST_JOIN_COLUMNS) + PANE_EDGES;
}

export function JoinPane(props: { size: Size; web: Snapshot['web']; room: string }): ReactNode {
  const { size, web, room } = props;
  const { hasUnicode } = useScope().terminal;
  const space = inside(size);
  const link = guestLink(web, room);
  const picture = link
    ? withQrCode(linkRows(link, space.columns), link.url, space, hasUnicode)
    : wrapped(`Connect with mafia-tui, and join ${room}.`, space.columns);
  return (
    <Pane title="Join in" size={size} colour={ACCENT} picture={middled(picture, space.rows)} />
  );
}

export function WaitingPane({ size, name }: { size: Size; name: string }): ReactNode {
  const { columns, rows } = inside(size);
  const picture = stacked(
    centred(bigText('Parlor', { colour: ACCENT }, columns >= 60 ? 'large' : 'small'), columns),
    centredText(bold(`Nobody is in ${name} yet.`), columns),
    centredText(dim('The first to join opens it, and is its host.'), columns),
  );
  return <Pane title="Lobby" size={size} picture={middled(picture, rows)} />;
}

/** Between matches: what is next, who is here, the playlist and the score. */
export function StageLobby(props: {
  size: Size;
  situation: Situation;
  rankings: Rankings;
}): ReactNode {
  const { size, situation, rankings } = props;
  const { chosen, room } = situation;
  const space = inside(size);
  const { columns } = space;

  const heading = (scale: Scale): Picture =>
    chosen
      ? gameLetters(chosen.game, columns, scale)
      : centred(bigText('Lobby', { colour: ACCENT }, scale), columns);
  const scoreSize = {
    columns: Math.min(columns, 40),
    rows: Math.min(rankings.places.length, MOST_SCORES),
  };
  const scores = room.results
    ? centred([bold(rankings.title), ...rankingsPicture(rankings, '', scoreSize)], columns)
    : [];
  const rest = stacked(centred(playlistRows(situation, columns), columns), scores);

  const picture = firstThatFits(
    space,
    () => stacked(heading('large'), queuePortraits(situation, space), rest),
    () => stacked(heading('small'), queuePortraits(situation, space), rest),
    () => stacked(heading('small'), queueList(situation, space), rest),
    () =>
      stacked(
        queueList(situation, { columns, rows: Math.max(3, space.rows - rest.length - 1) }),
        rest,
      ),
  );
  const title = chosen ? `Lobby · ${chosen.game.title}` : 'Lobby';
  return <Pane title={title} size={size} picture={middled(picture, space.rows)} />;
}
