import {
  belongsInChat,
  CLUB_MENU,
  PLANNER,
  promptFor,
  type Page,
  type Screen,
} from '@parlor/client';
import type { Refusal } from '@parlor/core';
import type { SceneView } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { copyText, useBackButton, useMood } from '../browser/page.ts';
import { withCure } from '../entrance/refusals.ts';
import { useSession } from '../session.ts';
import { Games } from '../sheets/games.tsx';
import { Invite } from '../sheets/links.tsx';
import { PagedSheet } from '../sheets/paged-menu.tsx';
import { Debrief, exportMatch, Recap, Rules } from '../sheets/records.tsx';
import { Settings } from '../sheets/settings.tsx';
import { SheetsContext, useSheets, useSheetStack } from '../widgets/sheet.tsx';
import { useAnswering } from './answering.ts';
import { useAttention } from './attention.ts';
import { Bar } from './bar.tsx';
import { Board, SceneProvider, visibleScene } from './board.tsx';
import { Chat } from './chat.tsx';
import { useRoom } from './context.ts';
import { Header } from './header.tsx';
import { Lobby } from './lobby.tsx';
import { coveredPrompt, useMask, type Mask } from './mask.ts';
import { usePage } from './page.ts';
import { Prompt } from './prompt.tsx';
import { Rankings } from './rankings.tsx';
import { Podium, Results } from './results.tsx';
import { RoomProvider } from './room-provider.tsx';

/** The sheets that a prompt's choices open. */
const SHEETS = {
  games: <Games />,
  settings: <Settings />,
  night: <PagedSheet menu={PLANNER} />,
  club: <PagedSheet menu={CLUB_MENU} />,
  debrief: <Debrief />,
  recap: <Recap />,
};

/** `refusal` is of a link to another room, which the player followed while they were in this one. */
export function Room({ room, refusal }: { room: SceneView; refusal: Refusal | null }): ReactNode {
  // The start of a match closes whatever was open.
  const sheets = useSheetStack(room.match?.number);
  return (
    <RoomProvider room={room}>
      <SheetsContext value={sheets}>
        <Panes refusal={refusal} />
        {sheets.stack.at(-1)}
      </SheetsContext>
    </RoomProvider>
  );
}

/** A phone shows the table or the chat. A laptop shows both, and the rankings. */
function Panes({ refusal }: { refusal: Refusal | null }): ReactNode {
  const { connection, snapshot } = useSession();
  const situation = useRoom();
  const { room, shown, place } = situation;
  const sheets = useSheets();
  const [page, show] = usePage(situation);
  const mask = useMask(situation);
  const [chatOpenedIn, setChatOpenedIn] = useState<number | null>(null);
  const isChatOpen = chatOpenedIn === (room.match?.number ?? 0);

  const screen: Screen = {
    connection,
    isSolo: false,
    howToResume: 'Menu, then Resume',
    open: (kind) => sheets.open(SHEETS[kind]),
    show,
    copy: copyText,
    exportMatch: () => exportMatch(connection, room),
  };
  const prompt = mask.hidesTurn
    ? coveredPrompt(situation, connection)
    : promptFor(page, situation, screen);
  const answering = useAnswering(prompt, refusal && withCure(refusal));
  const isTurn = useAttention(situation);
  useMood(page === 'match' ? shown?.banner.tone : undefined);

  useBackButton(() => {
    sheets.back();
    if (sheets.stack.length === 0) setChatOpenedIn(null);
    return sheets.stack.length > 0 || isChatOpen || place !== 'watching';
  });

  const said = snapshot.lines.filter(belongsInChat);
  const scene = page === 'match' ? visibleScene(shown?.scene ?? [], mask.isOn) : [];

  return (
    <SceneProvider controls={answering}>
      <div className="room" data-chat={isChatOpen} data-page={page}>
        <Header page={page} />
        <main key={page} className="table-top" tabIndex={0}>
          <MainPane page={page} mask={mask} />
        </main>
        <Prompt
          prompt={page === 'results' ? { ...prompt, usual: prompt.choices[0]?.key } : prompt}
          scene={scene}
          answering={answering}
          mask={mask}
        />
        <Rankings />
        <Chat lines={said} mask={mask} />
        <Bar
          lines={said}
          isChatOpen={isChatOpen}
          isTurn={isTurn}
          onToggleChat={() => setChatOpenedIn(isChatOpen ? null : (room.match?.number ?? 0))}
        />
      </div>
    </SceneProvider>
  );
}

function MainPane({ page, mask }: { page: Page; mask: Mask }): ReactNode {
  switch (page) {
    case 'match':
    case 'final-board':
      return <Board mask={mask} />;
    case 'results':
      return <Results />;
    case 'podium':
      return <Podium />;
    case 'lobby':
      return (
        <Lobby>
          <LobbyButtons />
        </Lobby>
      );
  }
}

function LobbyButtons(): ReactNode {
  const { open } = useSheets();
  const { chosen } = useRoom();
  return (
    <div className="buttons">
      <button type="button" className="button" onClick={() => open(<Invite />)}>
        Invite friends
      </button>
      {chosen && (
        <button type="button" className="button" onClick={() => open(<Rules game={chosen.game} />)}>
          How to play
        </button>
      )}
    </div>
  );
}
