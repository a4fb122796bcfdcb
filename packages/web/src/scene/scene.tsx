import { rowsOf, type Block, type Scene as Blocks } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { Cards } from './cards.tsx';
import { Grid } from './grid.tsx';
import { Paced, Phrases } from './parts.tsx';
import { Players } from './players.tsx';
import { Table } from './table.tsx';
import { Text } from './text.tsx';
import { Tokens } from './tokens.tsx';
import { Track } from './track.tsx';

/** These take a phone's whole width. The small blocks of their row go above them. */
const WIDE: readonly Block['type'][] = ['players', 'grid', 'cards', 'table'];

export function Scene({ scene }: { scene: Blocks }): ReactNode {
  return rowsOf(scene).map(({ columns }, row) => (
    <div key={row} className="scene-row" data-split={columns.length > 1}>
      {columns.map((blocks, column) => (
        <div key={column} className="scene-column" data-wide={blocks.some(isWide)}>
          {blocks.map((block, index) => (
            <Framed key={`${index} ${block.type}`} block={block} />
          ))}
        </div>
      ))}
    </div>
  ));
}

function isWide({ type }: Block): boolean {
  return WIDE.includes(type);
}

function Framed({ block }: { block: Block }): ReactNode {
  const { title, priority, showAt } = block;
  return (
    <Paced showAt={showAt} className="block" data-wide={isWide(block)} data-priority={priority}>
      {title && (
        <h2 className="block-title">
          <Phrases words={title} />
        </h2>
      )}
      <Drawn block={block} />
    </Paced>
  );
}

function Drawn({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case 'text':
      return <Text block={block} />;
    case 'players':
      return <Players block={block} />;
    case 'grid':
      return <Grid block={block} />;
    case 'cards':
      return <Cards block={block} />;
    case 'table':
      return <Table block={block} />;
    case 'track':
      return <Track block={block} />;
    case 'tokens':
      return <Tokens block={block} />;
  }
}
