// What any client, or a check, works out from a scene.
import type { AnyGame } from '../game.ts';
import type { Block, Choosable, Phrase, Scene, Token, TokensBlock, Words } from './blocks.ts';

/** A game without a `scene` is shown by its description. */
export function sceneOf(game: Pick<AnyGame, 'scene' | 'describe'>, view: unknown): Scene {
  if (game.scene) return game.scene(view);
  return [{ type: 'text', kind: 'list', lines: game.describe(view), priority: 'high' }];
}

export function phrasesOf(words: Words): Phrase[] {
  return [words].flat().map((part) => (typeof part === 'string' ? { text: part } : part));
}

/** `names` are the players', by seat. */
export function plainWords(words: Words, names: readonly string[]): string {
  return phrasesOf(words)
    .map(({ text, seat }) => text ?? names[seat ?? -1] ?? '')
    .join('');
}

export function tokensOf({ tokens }: TokensBlock): Token[] {
  return tokens.map((token) => (typeof token === 'string' ? { label: token } : token));
}

/** Everything in a block that may carry an answer. */
export function choosablesOf(block: Block): readonly (Choosable & { label?: string })[] {
  switch (block.type) {
    case 'players':
      return block.players.flatMap((player) => [player, ...(player.secret ? [player.secret] : [])]);
    case 'grid':
      return block.rows.flat();
    case 'cards':
      return block.cards;
    case 'tokens':
      return tokensOf(block);
    case 'text':
    case 'table':
    case 'track':
      return [];
  }
}

/** The room time at which the last of a paced reveal appears, or null if nothing is paced. */
export function revealEnd(scene: Scene): number | null {
  const times = scene
    .flatMap((block) => [block, ...(block.type === 'cards' ? block.cards : [])])
    .flatMap(({ showAt }) => showAt ?? []);
  return times.length > 0 ? Math.max(...times) : null;
}

/** The scene as its viewer sees it, with each player's secret facts in place. */
export function unmasked(scene: Scene): Block[] {
  return scene.map((block) =>
    block.type === 'players'
      ? { ...block, players: block.players.map(({ secret, ...open }) => ({ ...open, ...secret })) }
      : block,
  );
}

/**
 * The scene as a neighbour may see it. One cover stands in for all the secret blocks, and ends with
 * `cure`, which says how to look under it.
 */
export function masked(scene: Scene, cure: string): Block[] {
  const first = scene.findIndex(({ isSecret }) => isSecret);
  return scene.flatMap((block, index): Block[] => {
    if (block.isSecret) return index === first ? [coverOf(block, cure)] : [];
    if (block.type !== 'players') return [block];
    return [{ ...block, players: block.players.map((item) => ({ ...item, secret: undefined })) }];
  });
}

function coverOf({ cover = 'This is hidden', place }: Block, cure: string): Block {
  return { type: 'text', lines: [`${cover}. ${cure}`], tone: 'muted', priority: 'high', place };
}

/** A row of the scene: its columns from left to right, each a stack of blocks. */
export interface SceneRow {
  /** The block that began the row, which gets its room first. */
  readonly main: Block;
  readonly columns: readonly (readonly Block[])[];
}

export function rowsOf(scene: Scene): SceneRow[] {
  const rows: { main: Block; columns: Block[][] }[] = [];
  let column: Block[] = [];
  for (const block of scene) {
    const row = rows.at(-1);
    if (row && block.place === 'under') {
      column.push(block);
      continue;
    }
    column = [block];
    if (!row || !block.place) rows.push({ main: block, columns: [column] });
    else if (block.place === 'left') row.columns.unshift(column);
    else row.columns.push(column);
  }
  return rows;
}
