import type { Choosable, Tint } from '@parlor/core/scene';
import { createContext, use, type CSSProperties } from 'react';
import { fill, groupFill, usePlayerFill } from '../widgets/colours.ts';

/** What makes an item of a scene a button. */
export interface Chooser {
  readonly onClick: () => void;
  /** It has had the first of its two taps. */
  readonly 'aria-pressed'?: boolean;
}

/** The open prompt, as a scene may use it. */
export interface Controls {
  /** Undefined if the item cannot be chosen now. */
  readonly chooser: (item: Choosable) => Chooser | undefined;
  /** What has been typed and not yet sent. */
  readonly typed: string;
  /** The tokens that the viewer has struck out of their notes. */
  readonly struck: readonly string[];
  readonly strike: (label: string) => void;
}

export const NO_CONTROLS: Controls = {
  chooser: () => undefined,
  typed: '',
  struck: [],
  strike() {},
};

/** All that a block's picture depends on, beside the block. */
export interface SceneFacts extends Controls {
  /** By seat. */
  readonly names: readonly string[];
  /** By seat: `bot`, `away` or `stand-in`, where there is something to say. */
  readonly tags: readonly (string | undefined)[];
  /** The viewer's; null for a spectator. */
  readonly seat: number | null;
  /** Room time. */
  readonly now: number;
  readonly isNight: boolean;
}

export const SceneContext = createContext<SceneFacts>({
  ...NO_CONTROLS,
  names: [],
  tags: [],
  seat: null,
  now: 0,
  isNight: false,
});

export function useScene(): SceneFacts {
  return use(SceneContext);
}

export function useTint(): (tint: Tint) => CSSProperties | undefined {
  const { names } = useScene();
  const fillOf = usePlayerFill();
  return ({ seat, group, tone }) => {
    if (seat !== undefined) return fillOf(names[seat] ?? '');
    if (group !== undefined) return groupFill(group);
    return tone && fill(tone);
  };
}
