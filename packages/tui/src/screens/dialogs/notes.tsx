import { markablesOf } from '@parlor/client';
import type { RoomCommand } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { useAttempts } from '../../widgets/attempt.ts';
import { FormPane } from '../../widgets/form-pane.tsx';
import { ListPane, type Item } from '../../widgets/list-pane.tsx';
import { useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

export function Notes({ size, situation, open }: DialogProps): ReactNode {
  const { connection } = useSession();
  const { feedback, attempt } = useAttempts();
  const send = (command: RoomCommand): void => attempt(connection.send(command));
  const { notes, match } = situation.room;

  const items: Item[] = [
    { id: 'add', label: 'Add a note…', run: () => open({ kind: 'note' }) },
    ...(match?.will === undefined
      ? []
      : [{ id: 'will', label: 'Your will…', help: match.will, run: () => open({ kind: 'will' }) }]),
    ...(notes?.lines ?? []).map((line, index) => ({
      id: `note ${index}`,
      group: 'Notes',
      label: line,
      help: line,
      confirm: 'This note will be erased.',
      run: () => send({ type: 'erase', number: index + 1 }),
    })),
    ...markablesOf(situation).map(({ name, mark, step }) => ({
      id: `mark ${name}`,
      group: 'Marks',
      label: name,
      value: mark,
      adjust: (by: number) => send(step(by)),
      run: () => send(step(1)),
    })),
  ];
  return (
    <ListPane
      title="Your notes · only you see them"
      size={size}
      items={items}
      feedback={feedback}
      onBack={() => open(null)}
    />
  );
}

const FORMS = {
  note: { title: 'A note', question: 'What do you want to remember?' },
  will: { title: 'Your will', question: 'What shall be read out if you die?' },
};

export function NoteForm(props: DialogProps & { type: keyof typeof FORMS }): ReactNode {
  const { size, situation, open, type } = props;
  const { connection } = useSession();
  const { feedback, attempt } = useAttempts();
  const back = (): void => open({ kind: 'notes' });
  return (
    <FormPane
      {...FORMS[type]}
      size={size}
      action="Keep"
      initial={type === 'will' ? situation.room.match?.will : ''}
      feedback={feedback}
      onSubmit={(text) => attempt(connection.send({ type, text }), back)}
      onBack={back}
    />
  );
}
