import { paletteByName, paletteFor, type Palette } from '@parlor/client';
import { createContext, useMemo, type ReactNode } from 'react';

export const PaletteContext = createContext<Palette>(paletteByName);

/** Colours these names in order, wherever its children draw them. */
export function PlayerColours(props: { names: readonly string[]; children: ReactNode }): ReactNode {
  // A new palette redraws every pane, so only other names may make one. No name has a line break.
  const names = props.names.join('\n');
  const palette = useMemo(() => paletteFor(names.split('\n')), [names]);
  return <PaletteContext value={palette}>{props.children}</PaletteContext>;
}
