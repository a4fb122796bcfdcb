// Reads a player's scene of Bingo, as a person reads their screen.
import type { Answer } from '@parlor/core';
import type { SceneView } from '@parlor/core/protocol';
import { tokensOf, type Cell } from '@parlor/core/scene';

function cellsOf(view: SceneView | null, kind?: 'chart'): Cell[] {
  return (view?.match?.scene ?? []).flatMap((block) =>
    block.type === 'grid' && block.kind === kind ? block.rows.flat() : [],
  );
}

export function drawnBalls(view: SceneView | null): string[] {
  return cellsOf(view, 'chart').flatMap(({ label }) => label ?? []);
}

/** An answer for each drawn ball on the card that is not marked yet. */
export function marksToMake(view: SceneView | null): Answer[] {
  const drawn = drawnBalls(view);
  return cellsOf(view).flatMap(({ label = '', answer }) =>
    answer && drawn.includes(label) ? answer : [],
  );
}

/** The claim of Bingo, once the card has a line. */
export function claimToMake(view: SceneView): Answer | undefined {
  return view.match?.scene
    .flatMap((block) =>
      block.type === 'tokens' && block.kind === 'buttons' ? tokensOf(block) : [],
    )
    .find(({ isLit }) => isLit)?.answer;
}
