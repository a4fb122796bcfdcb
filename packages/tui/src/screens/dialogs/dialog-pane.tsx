import { CLUB_MENU, PACKS_MENU, PLANNER, playWithBots } from '@parlor/client';
import type { ReactNode } from 'react';
import { useAttempts } from '../../widgets/attempt.ts';
import { ListPane } from '../../widgets/list-pane.tsx';
import { gameItems, withRules } from '../game-items.ts';
import { useSession } from '../session.ts';
import type { Dialog, DialogProps } from './dialog.ts';
import { InvitationCode, Transfer } from './links.tsx';
import { Menu } from './menu.tsx';
import { NoteForm, Notes } from './notes.tsx';
import { PagedMenuPane } from './paged-menu.tsx';
import { People, Person } from './people.tsx';
import { Debrief, Leaderboard, MatchRecord, Recap, Seals } from './records.tsx';
import { Settings } from './settings.tsx';

export function DialogPane({ dialog, ...props }: DialogProps & { dialog: Dialog }): ReactNode {
  switch (dialog.kind) {
    case 'menu':
      return <Menu {...props} />;
    case 'games':
      return <GamePicker {...props} />;
    case 'settings':
      return <Settings {...props} />;
    case 'night':
      return <PagedMenuPane key="night" {...props} menu={PLANNER} />;
    case 'packs':
      return <PagedMenuPane key="packs" {...props} menu={PACKS_MENU} />;
    case 'club':
      return <PagedMenuPane key="club" {...props} menu={CLUB_MENU} />;
    case 'people':
      return <People {...props} />;
    case 'person':
      return <Person {...props} id={dialog.id} />;
    case 'record':
      return <MatchRecord {...props} />;
    case 'notes':
      return <Notes {...props} />;
    case 'note':
    case 'will':
      return <NoteForm {...props} type={dialog.kind} />;
    case 'debrief':
      return <Debrief {...props} />;
    case 'recap':
      return <Recap {...props} />;
    case 'leaderboard':
      return <Leaderboard {...props} />;
    case 'invitation':
      return <InvitationCode {...props} />;
    case 'transfer':
      return <Transfer {...props} />;
    case 'seals':
      return <Seals {...props} />;
  }
}

function GamePicker({ size, situation, open }: DialogProps): ReactNode {
  const { connection, isSolo } = useSession();
  const { feedback, attempt } = useAttempts();
  const close = (): void => open(null);
  const items = gameItems(
    situation.games,
    ({ id }) =>
      attempt(
        isSolo ? playWithBots(connection, id) : connection.send({ type: 'chooseGame', game: id }),
        close,
      ),
    withRules,
  );
  return (
    <ListPane
      title="Choose a game"
      size={size}
      items={items}
      initial={situation.room.game}
      feedback={feedback}
      onBack={close}
    />
  );
}
