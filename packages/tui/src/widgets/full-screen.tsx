import { Box, useStdout, type DOMElement } from 'ink';
import { useCallback, useState, type ReactNode } from 'react';
// Ink does not export its renderer. Its version is pinned, and a test compares the two outputs.
import renderNode from '../../../../node_modules/ink/build/render-node-to-output.js';
import { Frame } from '../terminal/frame.ts';
import type { Size } from '../terminal/terminal.ts';

/**
 * The outermost box of an app. It shows just what a `Box` would, but has Ink draw into a `Frame`:
 * Ink's own output rebuilds every cell for each key, which in a large window takes several 60 Hz
 * frames.
 */
export function FullScreen({ size, children }: { size: Size; children: ReactNode }): ReactNode {
  const { stdout } = useStdout();
  const [isReady, setReady] = useState(false);

  const takeOver = useCallback(
    (screen: DOMElement | null) => {
      const root = screen?.parentNode;
      if (!screen || root?.nodeName !== 'ink-root') {
        throw new Error('<FullScreen> must be the outermost box.');
      }

      const { onRender } = root;
      root.onRender = oncePerBurst(() => {
        if (root.onRender !== onRender) stdout.write(frameOf(screen));
      });
      setReady(true);
      return () => {
        root.onRender = onRender;
      };
    },
    [stdout],
  );

  // Ink draws the first commit by itself, so that one is empty.
  return (
    <Box
      ref={takeOver}
      flexDirection="column"
      width={size.columns}
      height={isReady ? size.rows : 0}
    >
      {isReady && children}
    </Box>
  );
}

function frameOf(screen: DOMElement): string {
  const frame = new Frame({
    columns: screen.yogaNode?.getComputedWidth() ?? 0,
    rows: screen.yogaNode?.getComputedHeight() ?? 0,
  });
  // Ink's type for an output is a class with private fields, which nothing else can match.
  const output = frame as unknown as Parameters<typeof renderNode>[1];
  renderNode(screen, output, { skipStaticElements: true });
  return frame.toString();
}

/** One key may lead to several commits, and only the last is worth drawing. */
function oncePerBurst(draw: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      draw();
    });
  };
}
