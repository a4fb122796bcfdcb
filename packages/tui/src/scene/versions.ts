import type { Block } from '@parlor/core/scene';
import { bold, clipped } from '../drawing/index.ts';
import { cardsVersions } from './cards.ts';
import { wordsRow, type SceneContext, type Version } from './context.ts';
import { gridVersions } from './grid.ts';
import { playersVersions } from './players.ts';
import { tableVersions } from './table.ts';
import { textVersions } from './text.ts';
import { tokensVersions, trackVersions } from './tokens.ts';

/** The ways to draw a block, from tight to roomy. */
export function versionsOf(block: Block, context: SceneContext): Version[] {
  // A track sets its title on its own row.
  if (block.type === 'track') return trackVersions(block, context);
  const versions = bodyVersions(block, context);
  if (block.title === undefined) return versions;

  const title = bold(wordsRow(block.title, context));
  return versions.map(({ worth, draw }) => ({
    worth,
    draw: (columns) => [clipped(title, columns), ...draw(columns)],
  }));
}

function bodyVersions(block: Exclude<Block, { type: 'track' }>, context: SceneContext): Version[] {
  switch (block.type) {
    case 'text':
      return textVersions(block, context);
    case 'players':
      return playersVersions(block, context);
    case 'grid':
      return gridVersions(block, context);
    case 'cards':
      return cardsVersions(block, context);
    case 'table':
      return tableVersions(block, context);
    case 'tokens':
      return tokensVersions(block, context);
  }
}
