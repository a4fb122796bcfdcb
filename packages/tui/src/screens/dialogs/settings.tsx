import { settingHelp, settingText, stepped } from '@parlor/client';
import { withDefaults, type OptionValue } from '@parlor/core';
import { settableOptions } from '@parlor/core/room/room-options';
import { useState, type ReactNode } from 'react';
import { BLANK, filled } from '../../drawing/index.ts';
import { useAttempts } from '../../widgets/attempt.ts';
import { ListPane, listSpace, type Item } from '../../widgets/list-pane.tsx';
import { previewRows } from '../room/setup.ts';
import { useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

const PREVIEW_ROWS = 3;

/** A form made from the chosen game's option specs. With its preview, it is the set-up editor. */
export function Settings({ size, situation, open }: DialogProps): ReactNode {
  const { connection } = useSession();
  const { feedback, attempt } = useAttempts();
  // What has been asked for and not yet answered, so that quick presses build on each other.
  const [pending, setPending] = useState<{ name: string; value: OptionValue } | null>(null);
  const { room, chosen } = situation;
  const specs = settableOptions(chosen?.game);
  const values = withDefaults(specs, {
    ...room.options,
    ...(pending && { [pending.name]: pending.value }),
  });

  async function set(name: string, value: OptionValue): Promise<void> {
    const wish = { name, value };
    setPending(wish);
    attempt(await connection.send({ type: 'set', option: name, value }));
    setPending((current) => (current === wish ? null : current));
  }

  const items = Object.entries(specs).map(([name, spec]): Item => {
    const value = values[name] ?? spec.default;
    const adjust = (step: -1 | 1): void => void set(name, stepped(spec, value, step));
    return {
      id: name,
      label: spec.label,
      value: settingText(name, value),
      help: settingHelp(name, spec, value),
      group: spec.group ?? 'Game',
      run: () => adjust(1),
      adjust: situation.may('set') ? adjust : undefined,
    };
  });

  const preview = previewRows(situation, listSpace(size).columns);
  const intro =
    preview.length > 0 ? filled([...preview, BLANK], Math.max(PREVIEW_ROWS, preview.length)) : [];
  const title = chosen ? `Settings · ${chosen.game.title}` : 'Settings';
  return (
    <ListPane
      title={title}
      size={size}
      intro={intro}
      items={items}
      feedback={feedback}
      onBack={() => open(null)}
    />
  );
}
