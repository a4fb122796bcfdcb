import { ABOUT_SEALS, isProof } from '@parlor/client';
import type { QueryReply } from '@parlor/core/protocol';
import { recapOf } from '@parlor/core/room/descriptions';
import { useEffect, useState, type ReactNode } from 'react';
import {
  ACCENT,
  BLANK,
  bold,
  dim,
  feedbackRows,
  inside,
  playerName,
  row,
  stacked,
  styled,
  wrapped,
} from '../../drawing/index.ts';
import type { Picture, Row } from '../../drawing/index.ts';
import { leaderboardRows } from '../../panes/leaderboard.ts';
import { ListPane } from '../../widgets/list-pane.tsx';
import { ReaderPane } from '../../widgets/reader-pane.tsx';
import { gameItems } from '../game-items.ts';
import { useLeaderboard } from '../home/facts.ts';
import { useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

export function Debrief({ size, situation, open }: DialogProps): ReactNode {
  const { connection } = useSession();
  const [reply, setReply] = useState<QueryReply<'debrief'> | null>(null);
  useEffect(() => void connection.ask<'debrief'>({ type: 'debrief' }).then(setReply), [connection]);
  const names = new Set(situation.room.results?.standings.map(({ name }) => name));
  const picture = debriefRows(reply, names, inside(size).columns);
  return <ReaderPane title="Debrief" size={size} picture={picture} onBack={() => open(null)} />;
}

export function MatchRecord({ size, situation, open }: DialogProps): ReactNode {
  const { connection } = useSession();
  const { match } = situation.room;
  const phase = match?.banner.phase;
  const [reply, setReply] = useState<QueryReply<'record'> | null>(null);
  useEffect(
    () => void connection.ask<'record'>({ type: 'record' }).then(setReply),
    [connection, phase],
  );
  const picture = debriefRows(reply, new Set(match?.names), inside(size).columns);
  const close = (): void => open(null);
  return <ReaderPane title="Votes and roles" size={size} picture={picture} onBack={close} />;
}

function debriefRows(
  reply: QueryReply<'debrief'> | null,
  names: ReadonlySet<string>,
  columns: number,
): Picture {
  if (!reply) return [dim('One moment…')];
  if (!reply.ok) return feedbackRows(reply, columns);
  const coloured = (line: string): Row =>
    row(...line.split(/([ ,:()])/).map((word) => (names.has(word) ? playerName(word) : word)));
  const sections = reply.sections.map(({ title, lines }) => [
    ...wrapped(styled({ bold: true, colour: ACCENT }, title), columns),
    ...lines.flatMap((line) => wrapped(coloured(line), columns, 2)),
  ]);
  return stacked(...sections);
}

export function Recap({ size, situation: { room, games }, open }: DialogProps): ReactNode {
  const lines = room.night ? recapOf(room.name, room.night, games) : [];
  const { columns } = inside(size);
  const picture = stacked(
    lines.flatMap((line) => wrapped(line, columns, 2)),
    wrapped(dim('To select this text, turn the mouse off in the menu.'), columns),
  );
  return <ReaderPane title="Recap" size={size} picture={picture} onBack={() => open(null)} />;
}

export function Leaderboard({
  size,
  situation: { room, you, games },
  open,
}: DialogProps): ReactNode {
  const [game, setGame] = useState(room.game ?? games[0]?.id ?? '');
  const reply = useLeaderboard(game);
  const items = gameItems(
    games,
    ({ id }) => setGame(id),
    () => ({
      preview: (space) => [
        BLANK,
        ...leaderboardRows(reply, { ...space, rows: space.rows - 1 }, you.name),
      ],
    }),
  );
  return (
    <ListPane
      title="Leaderboard"
      size={size}
      items={items}
      initial={game}
      onMark={({ id }) => setGame(id)}
      onBack={() => open({ kind: 'menu' })}
    />
  );
}

/** The seals and seeds that the chat cuts short, the latest first. */
export function Seals({ size, open }: DialogProps): ReactNode {
  const { lines } = useSession().connection.snapshot;
  const { columns } = inside(size);
  const proofs = lines.filter(isProof).map(({ text }) => {
    const [label, digits] = text.split(': ');
    return [bold(label), ...wrapped(digits, columns < 64 ? 32 : columns)];
  });
  const picture = stacked(wrapped(dim(ABOUT_SEALS), columns), ...proofs.toReversed());
  return (
    <ReaderPane
      title="Deal seals"
      size={size}
      picture={picture}
      onBack={() => open({ kind: 'menu' })}
    />
  );
}
