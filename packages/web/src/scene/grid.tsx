import type { Cell, GridBlock } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { Icon } from '../widgets/icon.tsx';
import { useScene, useTint } from './context.ts';
import { Item, Phrases, SeatAvatar } from './parts.tsx';

export function Grid({ block }: { block: GridBlock }): ReactNode {
  if (block.kind === 'chart') return <Chart block={block} />;
  const { rows, headers, kind = 'card' } = block;
  const tintOf = useTint();
  const columns = Math.max(1, ...rows.map(({ length }) => length));

  return (
    <div className={`grid grid-${kind}`} style={{ '--columns': columns, '--rows': rows.length }}>
      {(headers || kind === 'board') && (
        <div className="grid-headers">
          {Array.from({ length: columns }, (_, column) => (
            <span key={column} style={tintOf(headers?.[column] ?? {})}>
              {headers ? <Phrases words={headers[column]} /> : column}
            </span>
          ))}
        </div>
      )}
      <div className="grid-cells">
        {rows.map((cells, row) => (
          <div key={row} className="grid-row">
            {kind === 'board' && <span className="grid-number">{row}</span>}
            {cells.map((cell, column) => (
              <span key={column} style={tintOf(headers?.[column] ?? {})}>
                <Square cell={cell} place={`column ${column}, row ${row}`} />
              </span>
            ))}
          </div>
        ))}
        <Pieces rows={rows} />
      </div>
    </div>
  );
}

function Square({ cell, place }: { cell: Cell; place: string }): ReactNode {
  const { label, direction, piece, answer, isMarked, isHinted } = cell;
  const style = useTint()(piece ? {} : cell);
  return (
    <Item
      item={cell}
      className="cell"
      style={style}
      data-tinted={style !== undefined}
      data-marked={isMarked}
      data-hinted={isHinted}
      data-long={(label?.length ?? 0) > 2}
    >
      {direction ? <Icon name={direction} /> : label}
      {answer && !label && (
        <span className="unseen">{direction ? `Step ${direction}` : place}</span>
      )}
      {isMarked && <span className="unseen"> marked</span>}
    </Item>
  );
}

/** Pieces lie over the cells, and keep their keys as they move, so that they slide. */
function Pieces({ rows }: Pick<GridBlock, 'rows'>): ReactNode {
  const { names } = useScene();
  const tintOf = useTint();
  const pieces = rows
    .flatMap((cells, row) => cells.map((cell, column) => ({ ...cell, row, column })))
    .filter(({ piece }) => piece)
    .map((piece) => ({ ...piece, owner: `${piece.seat} ${piece.piece}` }))
    .toSorted((one, other) => one.owner.localeCompare(other.owner));

  return pieces.map(({ owner, row, column, ...cell }) => {
    const isOnly = pieces.filter((other) => other.owner === owner).length === 1;
    return (
      <span
        key={isOnly ? owner : `${owner} ${row} ${column}`}
        className="piece"
        data-piece={cell.piece}
        style={{ ...tintOf(cell), '--row': row, '--column': column }}
        role="img"
        aria-label={`${names[cell.seat ?? -1] ?? cell.piece}: column ${column}, row ${row}`}
      >
        {isOnly && cell.seat !== undefined && <SeatAvatar seat={cell.seat} />}
      </span>
    );
  });
}

/** A tall chart lies on its side, since screens have more room across than down. */
function Chart({ block: { rows, headers = [] } }: { block: GridBlock }): ReactNode {
  const tintOf = useTint();
  const columns = Math.max(1, ...rows.map(({ length }) => length));
  const isTall = rows.length > columns;
  const heads = headers.length > 0 ? 1 : 0;
  return (
    <div
      className="grid-chart"
      data-tall={isTall}
      style={{ '--columns': columns, '--across': isTall ? rows.length + heads : columns }}
    >
      {headers.map((header, index) => (
        <b key={index}>
          <Phrases words={header} />
        </b>
      ))}
      {rows.flat().map((cell, index) => (
        <span key={index} style={tintOf(cell)} data-marked={cell.isMarked}>
          {cell.label}
        </span>
      ))}
    </div>
  );
}
