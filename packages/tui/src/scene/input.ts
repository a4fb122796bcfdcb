// What a player does on a scene: choosing its items by key or click, the cursor, and the notes.
import { tokensOf } from '@parlor/core/scene';
import type { Cell, Choosable, GridBlock, Scene, Token, TokensBlock } from '@parlor/core/scene';
import { useState } from 'react';
import { on, type Handler } from '../keys/binding.ts';
import { SCENE } from '../keys/bindings.ts';
import { useKeys } from '../keys/input.tsx';
import type { Point } from '../terminal/terminal.ts';
import type { Controls, SceneContext } from './context.ts';

type SceneInput = Pick<SceneContext, 'cursor' | 'struck' | 'isStriking' | 'strike' | 'chooser'>;

/** Puts the scene's keys in force while something is asked of the viewer. */
export function useSceneInput(scene: Scene, controls: Controls | null): SceneInput {
  const grids = scene.filter((block) => block.type === 'grid');
  const tokenBlocks = scene.filter((block) => block.type === 'tokens');

  const cursor = useCursor(controls ? grids.find(needsCursor) : undefined);
  const notes = useNotes(controls ? tokenBlocks.find(({ kind }) => kind === 'notes') : undefined);
  const [warnedOf, warn] = useState<string | null>(null);

  function chooser(item: Choosable): (() => void) | undefined {
    const { answer, confirm } = item;
    if (!controls || !answer) return undefined;
    if ('choice' in answer) {
      const isOffered = controls.offered.includes(answer.choice);
      return isOffered ? () => controls.choose(answer.choice) : undefined;
    }
    return () => {
      cursor.moveTo(item);
      const isSure = !confirm || warnedOf === answer.text;
      warn(isSure ? null : answer.text);
      if (isSure) controls.write(answer.text);
      else controls.decline(`${answer.text} would cost you. If you mean it, choose it again.`);
    };
  }

  const steps = grids.flatMap(({ rows }) => rows.flat()).filter(({ direction }) => direction);
  function step(direction: string): void {
    const take = chooser(steps.find((cell) => cell.direction === direction) ?? {});
    if (take) take();
    else controls?.decline(`You cannot step ${direction} from here.`);
  }

  useKeys([
    cursor.cell && on(SCENE.move, cursor.move),
    cursor.cell && on(SCENE.mark, () => chooser(cursor.cell ?? {})?.()),
    controls && steps.length > 0 && on(SCENE.step, step),
    ...tokenBlocks.flatMap(tokensOf).map((token) => tokenKey(token, chooser(token))),
    ...notes.handlers,
  ]);
  return { ...notes, cursor: cursor.cell, chooser };
}

/** Its cells are chosen one at a time, and have no key of their own. */
function needsCursor({ rows }: GridBlock): boolean {
  return rows.flat().some(({ answer, direction }) => answer && !direction);
}

function tokenKey({ key, label }: Token, choose: (() => void) | undefined): Handler | undefined {
  if (key === undefined || !choose) return undefined;
  const hint = label.toLowerCase().replace(/!$/, '');
  return on({ keys: [key], does: label, hint, beforeText: 'always' }, choose);
}

interface Cursor {
  readonly cell: Cell | undefined;
  readonly move: (key: string) => void;
  readonly moveTo: (item: Choosable) => void;
}

/** It starts at the centre of the grid, and wraps round each edge. */
function useCursor(grid: GridBlock | undefined): Cursor {
  const [moved, setPlace] = useState<Point | null>(null);
  const rows = grid?.rows ?? [];
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  const { row, column } = moved ?? { row: Math.floor(height / 2), column: Math.floor(width / 2) };

  return {
    cell: rows[row % height]?.[column % width],
    move(key) {
      const across = Number(key === 'right') - Number(key === 'left');
      const down = Number(key === 'down') - Number(key === 'up');
      setPlace({ row: (row + down + height) % height, column: (column + across + width) % width });
    },
    moveTo(item) {
      const index = rows.flat().indexOf(item);
      if (index >= 0) setPlace({ row: Math.floor(index / width), column: index % width });
    },
  };
}

type Notes = Pick<SceneInput, 'struck' | 'isStriking' | 'strike'> & { handlers: Handler[] };

function useNotes(block: TokensBlock | undefined): Notes {
  const [struck, setStruck] = useState<readonly string[]>([]);
  const [isStriking, setStriking] = useState(false);

  function strike(label: string): void {
    setStruck(struck.includes(label) ? struck.filter((one) => one !== label) : [...struck, label]);
    setStriking(false);
  }
  if (!block) return { struck, isStriking: false, strike, handlers: [] };

  const keys = tokensOf(block).map(({ label }) => label);
  const which = { ...SCENE.note, keys, label: `${keys[0]}-${keys.at(-1)}`, hint: 'strike' };
  const handlers = [
    on(SCENE.note, () => setStriking(!isStriking), isStriking ? 'cancel' : undefined),
    ...(isStriking ? [on(which, strike)] : []),
  ];
  return { struck, isStriking, strike, handlers };
}
