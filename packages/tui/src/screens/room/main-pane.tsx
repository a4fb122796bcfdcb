import { seatTags, type Page, type Situation } from '@parlor/client';
import { membersOf } from '@parlor/core/protocol';
import { memo, type ReactNode } from 'react';
import { inside, wrapped } from '../../drawing/index.ts';
import { PodiumPane } from '../../panes/podium-pane.tsx';
import { ResultsPane, resultsRows } from '../../panes/results-pane.tsx';
import { wordsRow, type Controls } from '../../scene/context.ts';
import { leastRows, ScenePane } from '../../scene/scene-pane.tsx';
import type { Size } from '../../terminal/terminal.ts';
import { Pane } from '../../widgets/pane.tsx';
import { LobbyPane } from './lobby-pane.tsx';

interface MainPaneProps {
  readonly size: Size;
  readonly page: Page;
  readonly situation: Situation;
  readonly controls: Controls | null;
  readonly draft?: string;
  readonly now: () => number;
  readonly isMasked: boolean;
}

/** The main pane: the lobby, the board, the results or the podium. */
export const MainPane = memo(function MainPane(props: MainPaneProps): ReactNode {
  const { size, page, situation } = props;
  const { room, you, shown, isRunning } = situation;

  if (page === 'match' || page === 'final-board') return <BoardPane {...props} />;
  if (page === 'podium' && room.night) {
    const bots = membersOf(room).flatMap(({ name, isBot }) => (isBot ? name : []));
    return (
      <PodiumPane
        size={size}
        night={room.night}
        games={situation.games}
        you={you.name}
        bots={bots}
      />
    );
  }
  if (page !== 'results' || !room.results) return <LobbyPane {...props} />;

  const epilogue =
    !isRunning && shown?.banner.epilogue && wordsRow(shown.banner.epilogue, shown.match);
  const rows = resultsRows(room.results);
  const hasBoard = shown && !isRunning && size.rows - rows >= leastRows(shown.scene);
  return (
    <>
      <ResultsPane
        size={hasBoard ? { ...size, rows } : size}
        results={room.results}
        epilogue={!hasBoard && epilogue}
        you={you.name}
      />
      {hasBoard && <BoardPane {...props} size={{ ...size, rows: size.rows - rows }} />}
    </>
  );
});

function BoardPane({ size, situation, controls, draft, now, isMasked }: MainPaneProps): ReactNode {
  const { room, shown } = situation;
  if (!shown) {
    const text = `This daemon does not have the game ${room.match?.game}.`;
    return <Pane title="Board" size={size} picture={wrapped(text, inside(size).columns)} />;
  }

  const { game, match, scene, banner } = shown;
  return (
    <ScenePane
      key={match.number}
      title={game.title}
      scene={scene}
      banner={banner}
      seating={{ names: match.names, seat: match.seat, tags: seatTags(room, match) }}
      size={size}
      controls={controls}
      typed={draft}
      now={now}
      isMasked={isMasked}
    />
  );
}
