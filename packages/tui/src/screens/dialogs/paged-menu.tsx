import type { ListPage, MenuNote, MenuRow, PagedMenu } from '@parlor/client';
import { optionText } from '@parlor/core';
import { ACCEPTED } from '@parlor/core/protocol';
import { useEffect, useState, type ReactNode } from 'react';
import { BLANK, bold, dim, filled, tinted, wrapped, type Picture } from '../../drawing/index.ts';
import { seatsText } from '../../panes/game-list.ts';
import { useAttempts } from '../../widgets/attempt.ts';
import { FormPane } from '../../widgets/form-pane.tsx';
import { ListPane, listSpace, type Item } from '../../widgets/list-pane.tsx';
import { withRules } from '../game-items.ts';
import { saveFile } from '../room/export-match.ts';
import { useSession } from '../session.ts';
import type { DialogProps } from './dialog.ts';

/** Notes get this many rows at least, so that the list stays put as they change. */
const NOTE_ROWS = 2;
const FIGURE_COLUMNS = 7;

/** Draws a menu that the client package describes. */
export function PagedMenuPane<State, Known>(
  props: DialogProps & { readonly menu: PagedMenu<State, Known> },
): ReactNode {
  const { menu, size, situation, open } = props;
  const { connection, local } = useSession();
  const { feedback, attempt, clear } = useAttempts();
  const [state, setState] = useState(() => menu.first(situation));
  const [known, setKnown] = useState<Known | null>(null);
  const [changes, setChanges] = useState(0);
  const [marks, setMarks] = useState<Readonly<Record<string, string>>>({});

  useEffect(() => {
    let isWanted = true;
    void menu.fetch(connection, state).then((facts) => isWanted && setKnown(facts));
    return () => void (isWanted = false);
  }, [menu, connection, state, changes, situation.queue.length, situation.room.club]);

  const close = (): void => open(null);
  const page = menu.page({
    connection,
    situation,
    state,
    known,
    close,
    tell: attempt,
    saveFile: local && ((name, text) => saveFile(local, name, text)),
    showReplay(replay) {
      open({ kind: 'club', replay });
      return ACCEPTED;
    },
    go(next) {
      clear();
      setState(next);
    },
    send: (command, onDone) =>
      attempt(connection.send(command), () => {
        setChanges((count) => count + 1);
        onDone?.();
      }),
  });

  const shared = { size, feedback, title: page.title, onBack: page.back ?? close };
  if (page.kind === 'form') {
    return <FormPane key={page.id} {...page} {...shared} onSubmit={page.submit} />;
  }
  return (
    <ListPane
      key={page.id}
      {...shared}
      intro={introOf(page.notes, listSpace(size).columns)}
      items={itemsOf(page)}
      initial={marks[page.id]}
      onMark={({ id }) => setMarks({ ...marks, [page.id]: id })}
    />
  );
}

function introOf(notes: readonly MenuNote[], columns: number): Picture {
  const lines = notes.flatMap(({ text, tone }) => {
    if (tone === 'warning') return wrapped(tinted('yellow', text), columns);
    return wrapped(tone === 'strong' ? bold(text) : dim(text), columns);
  });
  return lines.length > 0 ? [...filled(lines, Math.max(NOTE_ROWS, lines.length)), BLANK] : [];
}

/** The primary row comes first, where Home finds it and no scrolling hides it. */
function itemsOf({ rows, primary }: ListPage): Item[] {
  return [...(primary ? [primary] : []), ...rows].map(itemOf);
}

function inColumns(cells: readonly (string | number)[]): string {
  return cells.map((cell) => String(cell).padStart(FIGURE_COLUMNS)).join('');
}

function itemOf({ game, isOn, figures, ...row }: MenuRow): Item {
  if (figures) {
    return {
      ...row,
      label: row.value ? `${row.label} · ${row.value}` : row.label,
      value: inColumns(Object.values(figures)),
      valueHeading: inColumns(Object.keys(figures)),
    };
  }
  if (game) return { ...row, value: seatsText(game), ...withRules(game) };
  return isOn === undefined ? row : { ...row, value: optionText(isOn) };
}
