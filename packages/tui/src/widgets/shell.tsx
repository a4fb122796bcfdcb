import { Box, Text } from 'ink';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { on } from '../keys/binding.ts';
import { ANYWHERE } from '../keys/bindings.ts';
import { InputProvider, useKeys } from '../keys/input.tsx';
import type { Size, Terminal } from '../terminal/terminal.ts';
import { Footer } from './footer.tsx';
import { FullScreen } from './full-screen.tsx';
import { Hideable } from './hideable.tsx';

const SMALLEST: Size = { columns: 80, rows: 24 };

interface ShellProps {
  readonly terminal: Terminal;
  /** For Ctrl-C, which works on every screen. */
  readonly onExit: () => void;
  /** Draws a screen in the space above the footer. */
  readonly children: (size: Size) => ReactNode;
}

/** Fills the terminal: a screen and the footer, or a notice while there is no room for them. */
export function Shell({ terminal, onExit, children }: ShellProps): ReactNode {
  const onResize = useCallback((listener: () => void) => terminal.onResize(listener), [terminal]);
  const columns = useSyncExternalStore(onResize, () => terminal.size.columns);
  const rows = useSyncExternalStore(onResize, () => terminal.size.rows);
  const isTooSmall = columns < SMALLEST.columns || rows < SMALLEST.rows;
  const screen = {
    columns: Math.max(columns, SMALLEST.columns),
    rows: Math.max(rows, SMALLEST.rows) - 1,
  };

  return (
    <InputProvider terminal={terminal}>
      <ExitKey onExit={onExit} />
      <FullScreen size={{ columns, rows }}>
        {isTooSmall && <TooSmall columns={columns} rows={rows} />}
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

function TooSmall({ columns, rows }: Size): ReactNode {
  return (
    <Box height={rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text bold>This window is too small</Text>
      <Text>
        It is {columns}x{rows}, and Parlor needs {SMALLEST.columns}x{SMALLEST.rows}.
      </Text>
      <Text dimColor>Enlarge it to carry on. Nothing is lost.</Text>
    </Box>
  );
}
