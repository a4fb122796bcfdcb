import type { ReactNode } from 'react';
import { useSession } from '../session.ts';
import { useAttempts } from '../widgets/feedback.tsx';
import { GameList } from '../widgets/game-list.tsx';
import { Sheet, useSheets } from '../widgets/sheet.tsx';

export function Games(): ReactNode {
  const { connection, snapshot } = useSession();
  const { close } = useSheets();
  const { feedback, attempt } = useAttempts();
  return (
    <Sheet title="Choose a game" feedback={feedback}>
      <GameList
        games={snapshot.games}
        onPick={({ id }) => attempt(connection.send({ type: 'chooseGame', game: id }), close)}
      />
    </Sheet>
  );
}
