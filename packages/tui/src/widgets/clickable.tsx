import { Box, type BoxProps, type DOMElement } from 'ink';
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { useScope } from '../keys/input.tsx';
import type { Point } from '../terminal/terminal.ts';

export interface MouseHandlers {
  /** The point counts from the box's top left. */
  readonly onClick?: (point: Point) => void;
  readonly onWheel?: (direction: 'up' | 'down') => void;
}

/** A `Box` that takes the mouse, of which Ink knows nothing. */
export function Clickable(props: BoxProps & MouseHandlers & { children: ReactNode }): ReactNode {
  const { onClick, onWheel, ...rest } = props;
  const box = useRef<DOMElement>(null);
  useMouse(box, { onClick, onWheel });
  return <Box ref={box} {...rest} />;
}

export function useMouse(box: RefObject<DOMElement | null>, handlers: MouseHandlers): void {
  const { router, isVisible } = useScope();
  useLayoutEffect(() => {
    if (!isVisible) return undefined;
    return router.addSurface({
      locate: (point) => within(point, box.current),
      wheel: (direction) => handlers.onWheel?.(direction),
      click: (point) => handlers.onClick?.(point),
    });
  });
}

/** Where Ink has put a box on the screen. */
export function originOf(element: DOMElement | null | undefined): Point {
  if (!element?.yogaNode) return { column: 0, row: 0 };
  const parent = originOf(element.parentNode);
  return {
    column: parent.column + element.yogaNode.getComputedLeft(),
    row: parent.row + element.yogaNode.getComputedTop(),
  };
}

function within(point: Point, element: DOMElement | null): Point | null {
  if (!element?.yogaNode) return null;
  const { width, height } = element.yogaNode.getComputedLayout();
  const origin = originOf(element);
  const column = point.column - origin.column;
  const row = point.row - origin.row;
  const isInside = column >= 0 && column < width && row >= 0 && row < height;
  return isInside ? { column, row } : null;
}
