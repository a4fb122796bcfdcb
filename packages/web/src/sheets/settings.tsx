import { settingHelp, settingText, stepped } from '@parlor/client';
import { withDefaults, type OptionSpec, type OptionValue } from '@parlor/core';
import { settableOptions } from '@parlor/core/room/room-options';
import { useState, type ReactNode } from 'react';
import { useRoom } from '../room/context.ts';
import { Preview } from '../room/lobby.tsx';
import { useSession } from '../session.ts';
import { Entries, EntryButton, Stepper } from '../widgets/entries.tsx';
import { useAttempts } from '../widgets/feedback.tsx';
import { Sheet } from '../widgets/sheet.tsx';

function groupOf({ group = 'Game' }: OptionSpec): string {
  return group;
}

/** A form made from the chosen game's option specs. */
export function Settings(): ReactNode {
  const { connection } = useSession();
  const { room, chosen, may } = useRoom();
  const { feedback, attempt } = useAttempts();
  // What has been asked for and not yet answered, so that quick taps build on each other.
  const [pending, setPending] = useState<Readonly<Record<string, OptionValue>> | null>(null);
  const specs = settableOptions(chosen?.game);
  const values = withDefaults(specs, { ...room.options, ...pending });

  async function set(option: string, value: OptionValue): Promise<void> {
    const wish = { [option]: value };
    setPending(wish);
    attempt(await connection.send({ type: 'set', option, value }));
    setPending((current) => (current === wish ? null : current));
  }

  function setting([name, spec]: [string, OptionSpec]): ReactNode {
    const value = values[name] ?? spec.default;
    const words = { label: spec.label, help: settingHelp(name, spec, value) };
    const step = (by: -1 | 1): void => void set(name, stepped(spec, value, by));
    if (spec.kind === 'switch' && may('set')) {
      return <EntryButton key={name} {...words} isOn={value === true} run={() => step(1)} />;
    }
    const text = settingText(name, value);
    return <Stepper key={name} {...words} value={text} onStep={may('set') ? step : undefined} />;
  }

  const groups = [...new Set(Object.values(specs).map(groupOf))];
  return (
    <Sheet
      title={chosen ? `Settings · ${chosen.game.title}` : 'Settings'}
      feedback={feedback}
      footer={room.preview && <Preview />}
    >
      {groups.map((group) => (
        <Entries key={group} title={group} entries={[]}>
          {Object.entries(specs)
            .filter(([, spec]) => groupOf(spec) === group)
            .map(setting)}
        </Entries>
      ))}
    </Sheet>
  );
}
