import { Box, Text } from 'ink';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { on } from '../keys/binding.ts';
import { ANYWHERE } from '../keys/bindings.ts';
import { InputProvider, useKeys } from '../keys/input.tsx';
import type { Size, Terminal } from '../terminal/terminal.ts';
import { Footer } from './footer.tsx';
import { FullScreen } from './full-screen.tsx';
import { Hideable } from './hideable.tsx';

const SMALLEST: Size = { columns: 44, rows: 20 };

interface ShellProps {
  readonly terminal: Terminal;
  /** For Ctrl-C, which works on every screen. */
  readonly onExit: () => void;
  readonly smallest?: Size;
  /** Draws a screen in the space above the footer. */
  readonly children: (size: Size) => ReactNode;
}

/** Fills the terminal: a screen and the footer, or a notice while there is no room for them. */
export function Shell(props: ShellProps): ReactNode {
  const { terminal, onExit, smallest = SMALLEST, children } = props;
  const onResize = useCallback((listener: () => void) => terminal.onResize(listener), [terminal]);
  const columns = useSyncExternalStore(onResize, () => terminal.size.columns);
  const rows = useSyncExternalStore(onResize, () => terminal.size.rows);
  const isTooSmall = columns < smallest.columns || rows < smallest.rows;
  const screen = {
    columns: Math.max(columns, smallest.columns),
    rows: Math.max(rows, smallest.rows) - 1,
  };

  return (
    <InputProvider terminal={terminal}>
      <ExitKey onExit={onExit} />
      <FullScreen size={{ columns, rows }}>
        {isTooSmall && <TooSmall columns={columns} rows={rows} smallest={smallest} />}
        <Hideable isHidden={isTooSmall}>
          <Box flexDirection="column" width={screen.columns} height={screen.rows}>
            {children(screen)}
          </Box>
          <Footer columns={screen.columns} />
        </Hideable>
      </FullScreen>
    </InputProvider>
  );
}

function ExitKey({ onExit }: Pick<ShellProps, 'onExit'>): ReactNode {
  useKeys([on(ANYWHERE.exit, onExit)]);
  return null;
}

function TooSmall({ columns, rows, smallest }: Size & { smallest: Size }): ReactNode {
  return (
    <Box height={rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text bold>This window is too small</Text>
      <Text>
        It is {columns}x{rows}, and Parlor needs {smallest.columns}x{smallest.rows}.
      </Text>
      <Text dimColor>Enlarge it to carry on. Nothing is lost.</Text>
    </Box>
  );
}
