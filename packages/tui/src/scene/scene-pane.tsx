import type { Banner } from '@parlor/core';
import { masked, revealEnd, unmasked, type Scene } from '@parlor/core/scene';
import { useMemo, type ReactNode } from 'react';
import { bold, dim, inside, middled, type Part } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from '../widgets/pane.tsx';
import { useTick } from '../widgets/tick.ts';
import { toneLook, wordsRow, type Controls, type Seating } from './context.ts';
import { useSceneInput } from './input.ts';
import { scenePicture } from './layout.ts';

const REVEAL_TICK_MS = 150;

export interface ScenePaneProps {
  /** Of the whole pane, border included. */
  readonly size: Size;
  /** The game's, for a banner that has none. */
  readonly title: string;
  readonly scene: Scene;
  readonly banner: Banner;
  readonly seating: Seating;
  /** Null while nothing is asked of the viewer, and in a replay. */
  readonly controls: Controls | null;
  /** What has been typed and not yet sent, if the scene `showsTyping`. */
  readonly typed?: string;
  /** Room time. */
  readonly now: () => number;
  /** The streamer's switch is on, so the viewer's secrets must not show. */
  readonly isMasked: boolean;
}

/** Draws any game's table. Its keys are in force while the prompt has the focus. */
export function ScenePane(props: ScenePaneProps): ReactNode {
  const { size, banner, seating, controls, typed = '', isMasked } = props;
  const scene = useMemo(
    () => (isMasked ? masked(props.scene, 'F2 shows it.') : unmasked(props.scene)),
    [props.scene, isMasked],
  );
  const now = props.now();
  useTick(now < (revealEnd(scene) ?? now) ? REVEAL_TICK_MS : null);
  const input = useSceneInput(scene, controls);

  const space = inside(size);
  const picture = scenePicture(scene, space, { ...seating, ...input, controls, typed, now });
  const note = banner.note === undefined ? null : dim(wordsRow(banner.note, seating));
  return (
    <Pane
      title={wordsRow(banner.title ?? props.title, seating)}
      size={size}
      colour={toneLook(banner.tone).colour}
      note={note ?? (controls && triesLeft(scene))}
      picture={middled(picture, space.rows)}
    />
  );
}

function triesLeft(scene: Scene): Part {
  const tries = scene.find((block) => block.type === 'table' && block.capacity);
  if (tries?.type !== 'table' || !tries.capacity) return null;
  return bold(`${tries.capacity - tries.rows.length} of ${tries.capacity} left`);
}

/** Such a scene is drawn again for every key that is typed. */
export function showsTyping(scene: Scene): boolean {
  return scene.some((block) => block.type === 'table' && block.capacity !== undefined);
}

/** The pane's least height, border included. A long prompt may take the rest. */
export function leastRows(scene: Scene): number {
  const heights = scene.map((block) => {
    if (block.priority !== 'high') return 0;
    // A grid has rules, and a row or two above and below it.
    if (block.type === 'grid') return 2 * block.rows.length + (block.headers ? 6 : 7);
    if (block.type === 'table') return (block.capacity ?? block.rows.length) + 5;
    return block.type === 'players' ? 15 : 0;
  });
  return Math.max(8, ...heights);
}
