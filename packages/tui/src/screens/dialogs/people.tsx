import { memberFacts } from '@parlor/client';
import { membersOf, type KnownMember, type RoomCommand } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { useAttempts } from '../../widgets/attempt.ts';
import { ListPane, type Item } from '../../widgets/list-pane.tsx';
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
  const { room, may } = situation;
  const back = (): void => open({ kind: 'people' });
  const member = room.members[id];

  function offer(label: string, command: RoomCommand, more?: Partial<Item>): Item[] {
    const run = (): void => attempt(connection.send(command), back);
    return may(command.type) ? [{ id: command.type, label, run, ...more }] : [];
  }

  function offersFor({ name, isBot, isAway, place }: Omit<KnownMember, 'id'>): Item[] {
    const isMuted = room.muted.includes(id);
    const mute = offer(
      isMuted ? 'Unmute' : 'Mute',
      { type: 'mute', name, muted: !isMuted },
      { help: 'Hides their chat from you alone.' },
    );
    if (isBot) return [...mute, ...offer('Remove', { type: 'removeBot', name })];

    const standIn = offer(
      'Let a bot stand in',
      { type: 'standIn', name },
      { help: 'They take the seat back when they return.' },
    );
    const cost = place === 'seated' ? ' If you both play, you forfeit.' : '';
    return [
      ...mute,
      ...(isAway && place === 'seated' ? standIn : []),
      ...offer('Make host', { type: 'handOver', name }, { confirm: `${name} will lead the room.` }),
      ...offer(
        'Kick',
        { type: 'kick', name },
        { confirm: `${name} cannot come straight back.${cost}` },
      ),
    ];
  }

  const items = [...(member ? offersFor(member) : []), { id: 'back', label: 'Back', run: back }];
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
