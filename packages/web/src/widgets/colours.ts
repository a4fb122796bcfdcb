import type { Palette } from '@parlor/client';
import { createContext, use, type CSSProperties } from 'react';

const GROUP_COLOURS = 6;

export const PaletteContext = createContext<Palette>(() => 0);

/** Everything coloured is drawn from `--fill`, which its children inherit. */
export function fill(colour: string): CSSProperties {
  return { '--fill': `var(--${colour})` };
}

export function groupFill(group: number): CSSProperties {
  return fill(`group-${group % GROUP_COLOURS}`);
}

export function usePlayerFill(): (name: string) => CSSProperties {
  const palette = use(PaletteContext);
  return (name) => fill(`player-${palette(name)}`);
}
