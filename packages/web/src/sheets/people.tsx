import { actionsOn, memberFacts, rankingsOf } from '@parlor/client';
import { membersOf } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { useRoom } from '../room/context.ts';
import { Places } from '../room/rankings.tsx';
import { useSession } from '../session.ts';
import { Avatar } from '../widgets/avatar.tsx';
import { Entries } from '../widgets/entries.tsx';
import { useAttempts } from '../widgets/feedback.tsx';
import { Sheet, useSheets } from '../widgets/sheet.tsx';
import { TextForm } from '../widgets/text-form.tsx';

export function Scores(): ReactNode {
  const rankings = rankingsOf(useRoom().room);
  return (
    <Sheet title={rankings.title}>
      <Places {...rankings} />
    </Sheet>
  );
}

export function People(): ReactNode {
  const { room, you } = useRoom();
  const { open } = useSheets();
  const entries = membersOf(room)
    .filter(({ id }) => id !== you.id)
    .map((member) => ({
      label: member.name,
      help: memberFacts(member, room),
      picture: <Avatar name={member.name} isBot={member.isBot} />,
      run: () => open(<Person id={member.id} />),
    }));
  return (
    <Sheet title="People">
      {entries.length === 0 && <p>Nobody else is here yet.</p>}
      <Entries entries={entries} />
    </Sheet>
  );
}

/** What can be done about one member. */
function Person({ id }: { id: string }): ReactNode {
  const { connection } = useSession();
  const situation = useRoom();
  const { back } = useSheets();
  const { feedback, attempt } = useAttempts();
  const [text, setText] = useState('');
  const member = situation.room.members[id];
  if (!member) return <Sheet title="Gone">They have left the room.</Sheet>;

  const entries = actionsOn(id, situation).map(({ command, ...words }) => ({
    ...words,
    run: () => attempt(connection.send(command), back),
  }));

  function whisper(to: string): void {
    attempt(connection.send({ type: 'whisper', to, text }), () => {
      setText('');
      attempt({ ok: true, message: `Whispered to ${to}.` });
    });
  }

  return (
    <Sheet title={member.name} feedback={feedback}>
      <TextForm
        label={`Whisper to ${member.name}`}
        action="Send whisper"
        placeholder={`Whisper to ${member.name}`}
        value={text}
        onChange={setText}
        onSubmit={() => whisper(member.name)}
      />
      <Entries entries={entries} />
    </Sheet>
  );
}
