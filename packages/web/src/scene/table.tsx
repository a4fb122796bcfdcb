import { plainWords, type Column, type TableBlock, type Words } from '@parlor/core/scene';
import { useEffect, useRef, type ReactNode } from 'react';
import { useScene, useTint } from './context.ts';
import { Phrases } from './parts.tsx';

/** A larger count is written as a number. */
const MOST_PEGS = 12;

export function Table({ block: { columns, rows, capacity } }: { block: TableBlock }): ReactNode {
  const tintOf = useTint();
  const hasNext = capacity !== undefined && rows.length < capacity;
  return (
    <table className="table" data-tries={columns[0]?.kind === 'code'}>
      {columns.some(({ label }) => label) && (
        <thead>
          <tr>
            {columns.map(({ label }, index) =>
              label ? <th key={index}>{label}</th> : <td key={index} />,
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {columns.map((column, index) => (
              <td key={index} style={tintOf(column)} data-tone={column.tone}>
                <Value column={column} value={cells[index] ?? ''} />
              </td>
            ))}
          </tr>
        ))}
        {hasNext && <NextTry key={rows.length} columns={columns} left={capacity - rows.length} />}
      </tbody>
    </table>
  );
}

function Value({ column, value }: { column: Column; value: Words | number }): ReactNode {
  const { names } = useScene();
  const words = typeof value === 'number' ? String(value) : value;
  if (column.kind === 'code')
    return <Code text={plainWords(words, names)} length={column.length} />;

  const isPegs = column.kind === 'pegs' && typeof value === 'number' && value <= MOST_PEGS;
  if (!isPegs) return <Phrases words={words} />;
  return (
    <span className="pegs" role="img" aria-label={String(value)}>
      {Array.from({ length: value }, (_, index) => (
        <i key={index} style={{ '--index': index }} />
      ))}
    </span>
  );
}

function Code({ text, length = text.length }: { text: string; length?: number }): ReactNode {
  const { struck } = useScene();
  const letters = Array.from(text);
  return (
    <span className="code">
      {Array.from({ length }, (_, index) => (
        <span key={index} data-struck={struck.includes(letters[index] ?? '')}>
          {letters[index]}
        </span>
      ))}
    </span>
  );
}

/** Shows what is being typed, and stays in sight above the keyboard. */
function NextTry({ columns, left }: { columns: readonly Column[]; left: number }): ReactNode {
  const { typed } = useScene();
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    row.current?.scrollIntoView({ block: 'nearest' });
  }, [typed]);

  const [first] = columns;
  return (
    <tr ref={row} className="next-try">
      <td>{first?.kind === 'code' ? <Code text={typed} length={first.length} /> : typed}</td>
      {columns.length > 1 && <td colSpan={columns.length - 1}>{left} left</td>}
    </tr>
  );
}
