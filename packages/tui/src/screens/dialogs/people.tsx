import { actionsOn, memberFacts } from '@parlor/client';
import { membersOf } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { useAttempts } from '../../widgets/attempt.ts';
import { ListPane } from '../../widgets/list-pane.tsx';
import { useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

export function People({ size, situation: { room, you }, open }: DialogProps): ReactNode {
  const items = membersOf(room).map((member) => ({
    id: member.id,
    label: member.id === you.id ? `${member.name} (you)` : member.name,
    value: memberFacts(member, room),
    run: () => open(member.id === you.id ? { kind: 'menu' } : { kind: 'person', id: member.id }),
  }));
  return (
    <ListPane title="People" size={size} items={items} onBack={() => open({ kind: 'menu' })} />
  );
}

/** What can be done about one member. */
export function Person({ size, situation, id, open }: DialogProps & { id: string }): ReactNode {
  const { connection } = useSession();
  const { feedback, attempt } = useAttempts();
  const back = (): void => open({ kind: 'people' });
  const member = situation.room.members[id];

  const actions = actionsOn(id, situation).map(({ command, ...words }) => ({
    ...words,
    id: command.type,
    run: () => attempt(connection.send(command), back),
  }));
  const items = [...actions, { id: 'back', label: 'Back', run: back }];
  return (
    <ListPane
      title={member?.name ?? 'Gone'}
      size={size}
      items={items}
      feedback={feedback}
      onBack={back}
    />
  );
}
