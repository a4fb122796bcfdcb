import { Box, Text } from 'ink';
import { memo, useSyncExternalStore, type ReactNode } from 'react';
import { ACCENT, widthOf } from '../drawing/index.ts';
import { useScope } from '../keys/input.tsx';
import type { Hint } from '../keys/router.ts';
import { Clickable } from './clickable.tsx';

/** Names the keys that work right now, as many as fit. Each can be clicked. */
export const Footer = memo(function Footer({ columns }: { columns: number }): ReactNode {
  const { router } = useScope();
  const hints = useSyncExternalStore(router.watchHints, router.hints);
  const gap = widthWith(hints, 3) <= columns ? 3 : 2;
  const shown = hints.filter((_, index) => widthWith(hints.slice(0, index + 1), gap) <= columns);

  return (
    <Box width={columns} height={1} paddingLeft={1} columnGap={gap}>
      {shown.map(({ key, label, does }) => (
        <Clickable key={key} onClick={() => router.press(key)}>
          <Text color={ACCENT} bold>
            {label}
          </Text>
          <Text dimColor> {does}</Text>
        </Clickable>
      ))}
    </Box>
  );
});

function widthWith(hints: readonly Hint[], gap: number): number {
  const entries = hints.map(({ label, does }) => `${label} ${does}`);
  return 1 + widthOf(entries.join(' '.repeat(gap)));
}
