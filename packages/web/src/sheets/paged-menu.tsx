import type { FormPage, ListPage, MenuNote, MenuRow, PagedMenu } from '@parlor/client';
import { useEffect, useState, type ReactNode } from 'react';
import { download } from '../browser/page.ts';
import { useRoom } from '../room/context.ts';
import { useSession } from '../session.ts';
import { Entries, EntryButton, Stepper } from '../widgets/entries.tsx';
import { useAttempts } from '../widgets/feedback.tsx';
import { GameBadge, seatsText } from '../widgets/game-list.tsx';
import { Sheet, useSheets } from '../widgets/sheet.tsx';
import { TextForm } from '../widgets/text-form.tsx';

/** Draws a menu that the client package describes. */
export function PagedSheet<State, Known>({ menu }: { menu: PagedMenu<State, Known> }): ReactNode {
  const { connection } = useSession();
  const situation = useRoom();
  const { close } = useSheets();
  const { feedback, attempt, clear } = useAttempts();
  const [state, setState] = useState(() => menu.first(situation));
  const [known, setKnown] = useState<Known | null>(null);
  const [changes, setChanges] = useState(0);

  useEffect(() => {
    let isWanted = true;
    void menu.fetch(connection, state).then((facts) => isWanted && setKnown(facts));
    return () => void (isWanted = false);
  }, [menu, connection, state, changes, situation.queue.length, situation.room.club]);

  const page = menu.page({
    connection,
    situation,
    state,
    known,
    close,
    tell: attempt,
    saveFile: (name, text) => Promise.resolve(download(name, text)),
    showReplay: null,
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

  const { notes = [], primary } = page.kind === 'list' ? page : {};
  const [above, below] = menu.notesLead ? [notes, []] : [[], notes];
  return (
    <Sheet
      key={page.id}
      title={page.title}
      feedback={feedback}
      footer={(below.length > 0 || primary) && <Footer notes={below} primary={primary} />}
      onBack={page.back}
    >
      {above.length > 0 && <Notes notes={above} />}
      {page.kind === 'form' ? <Form page={page} /> : <Rows rows={page.rows} />}
    </Sheet>
  );
}

function Rows({ rows }: { rows: readonly MenuRow[] }): ReactNode {
  return [...new Set(rows.map(({ group }) => group))].map((group) => {
    const own = rows.filter((row) => row.group === group);
    if (own[0]?.figures) return <Figures key={group ?? ''} title={group} rows={own} />;
    return (
      <Entries key={group ?? ''} title={group} entries={[]}>
        {own.map((row) => (
          <Row key={row.id} row={row} />
        ))}
      </Entries>
    );
  });
}

function Figures({ title, rows }: { title?: string; rows: readonly MenuRow[] }): ReactNode {
  return (
    <table className="table figures">
      <thead>
        <tr>
          {[title, ...Object.keys(rows[0]?.figures ?? {})].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, label, value, figures = {}, run }) => (
          <tr key={id}>
            <td>
              {run ? (
                <button type="button" onClick={run}>
                  {label}
                </button>
              ) : (
                label
              )}{' '}
              <small>{value}</small>
            </td>
            {Object.entries(figures).map(([heading, figure]) => (
              <td key={heading}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Row({ row }: { row: MenuRow }): ReactNode {
  const { label, value, help, adjust, game, run } = row;
  if (adjust) return <Stepper label={label} help={help} value={value ?? ''} onStep={adjust} />;
  if (!run) return <bdi className="entry">{label}</bdi>;
  if (game) {
    return (
      <EntryButton
        {...row}
        run={run}
        help={seatsText(game.table)}
        picture={<GameBadge game={game} />}
      />
    );
  }
  return <EntryButton {...row} run={run} help={[value, help].filter(Boolean).join(' · ')} />;
}

function Notes({ notes }: { notes: readonly MenuNote[] }): ReactNode {
  return (
    <div className="menu-notes" aria-live="polite">
      {notes.map(({ text, tone }, place) => (
        <p key={place} data-tone={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}

function Footer({ notes, primary }: Pick<ListPage, 'notes' | 'primary'>): ReactNode {
  return (
    <>
      {notes.length > 0 && <Notes notes={notes} />}
      {primary && (
        <button type="button" className="button primary" onClick={primary.run}>
          {primary.label}
        </button>
      )}
    </>
  );
}

function Form({ page }: { page: FormPage }): ReactNode {
  const { question, help, action, initial = '', submit } = page;
  const [text, setText] = useState(initial);
  return (
    <>
      <h3>{question}</h3>
      <TextForm
        label={question}
        action={action}
        value={text}
        onChange={setText}
        onSubmit={() => submit(text)}
        // A dialog gives the focus to its first button, unless something has this attribute.
        ref={(input) => input?.setAttribute('autofocus', '')}
      />
      {help && <p className="soft">{help}</p>}
    </>
  );
}
