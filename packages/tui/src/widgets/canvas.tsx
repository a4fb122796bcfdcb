import { Box, Transform, type DOMElement } from 'ink';
import { use, useLayoutEffect, useRef, type ReactNode } from 'react';
import { clipped, filled, inAscii, printed, widthOf } from '../drawing/index.ts';
import type { Picture, Row, Span } from '../drawing/index.ts';
import { useScope } from '../keys/input.tsx';
import type { Point, Size } from '../terminal/terminal.ts';
import { originOf, useMouse } from './clickable.tsx';
import { PaletteContext } from './palette.tsx';

export interface CanvasProps {
  readonly size: Size;
  readonly picture: Picture;
  /** For any click within it, before the clicked span's own. */
  readonly onClick?: () => void;
  readonly onWheel?: (direction: 'up' | 'down') => void;
}

/**
 * Shows a picture, cut to size, wherever Ink lays it out. It is for what `Text` cannot do: spans
 * that take clicks or hold the cursor, and many rows that need not be measured again for each key.
 */
export function Canvas({ size, picture, onClick, onWheel }: CanvasProps): ReactNode {
  const { terminal, isVisible } = useScope();
  const box = useRef<DOMElement>(null);
  const shown = terminal.hasUnicode ? picture : picture.map(inAscii);
  const rows = filled(shown, size.rows).map((row) => clipped(row, size.columns));
  const palette = use(PaletteContext);
  const lines = rows.map((row) => printed(row, palette));
  const caret = isVisible ? caretOf(rows) : null;
  const hasCaret = caret !== null;

  useMouse(box, {
    onWheel,
    onClick(point) {
      onClick?.();
      spanAt(rows[point.row] ?? [], point.column)?.onClick?.();
    },
  });

  useLayoutEffect(
    () => (hasCaret ? () => terminal.placeCursor(null) : undefined),
    [terminal, hasCaret],
  );
  useLayoutEffect(() => {
    if (!caret) return;
    const origin = originOf(box.current);
    terminal.placeCursor({ column: origin.column + caret.column, row: origin.row + caret.row });
  });

  // Ink measures only blank lines, and each is swapped for its row as it is drawn.
  return (
    <Box ref={box} width={size.columns} height={size.rows} flexShrink={0}>
      <Transform transform={(_, index) => lines[index] ?? ''}>
        {size.rows > 0 && ' '.padEnd(size.rows, '\n')}
      </Transform>
    </Box>
  );
}

function spanAt(row: Row, column: number): Span | undefined {
  let end = 0;
  return row.find(({ text }) => {
    end += widthOf(text);
    return column < end;
  });
}

function caretOf(rows: Picture): Point | null {
  for (const [row, spans] of rows.entries()) {
    const index = spans.findIndex(({ hasCaret }) => hasCaret);
    if (index >= 0) return { column: widthOf(spans.slice(0, index)), row };
  }
  return null;
}
