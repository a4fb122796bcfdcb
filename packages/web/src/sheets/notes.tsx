import { markablesOf } from '@parlor/client';
import type { RoomCommand } from '@parlor/core/protocol';
import { useState, type ReactNode } from 'react';
import { useRoom } from '../room/context.ts';
import { useSession } from '../session.ts';
import { Entries, Stepper } from '../widgets/entries.tsx';
import { useAttempts } from '../widgets/feedback.tsx';
import { Sheet, useSheets } from '../widgets/sheet.tsx';
import { TextForm } from '../widgets/text-form.tsx';

export function Notes(): ReactNode {
  const { connection } = useSession();
  const situation = useRoom();
  const { feedback, attempt } = useAttempts();
  const [text, setText] = useState('');
  const send = (command: RoomCommand): void => attempt(connection.send(command));
  const notes = (situation.room.notes?.lines ?? []).map((line, index) => ({
    label: `${index + 1}. ${line}`,
    confirm: 'This note will be erased.',
    run: () => send({ type: 'erase', number: index + 1 }),
  }));

  return (
    <Sheet title="Your notes" feedback={feedback}>
      <TextForm
        label="A note"
        action="Keep the note"
        placeholder="Only you see your notes"
        value={text}
        onChange={setText}
        onSubmit={() => attempt(connection.send({ type: 'note', text }), () => setText(''))}
      />
      <Entries entries={notes} />
      <Entries title="Marks" entries={[]}>
        {markablesOf(situation).map(({ name, mark, step }) => (
          <Stepper key={name} label={name} value={mark} onStep={(by) => send(step(by))} />
        ))}
      </Entries>
    </Sheet>
  );
}

export function Will(): ReactNode {
  const { connection } = useSession();
  const { close } = useSheets();
  const { feedback, attempt } = useAttempts();
  const [text, setText] = useState(useRoom().room.match?.will ?? '');
  return (
    <Sheet title="Your will" feedback={feedback}>
      <p>It is read out if you die. You can change it until then.</p>
      <TextForm
        label="Your will"
        action="Keep the will"
        value={text}
        onChange={setText}
        onSubmit={() => attempt(connection.send({ type: 'will', text }), close)}
      />
    </Sheet>
  );
}
