import type { Link } from '@parlor/client';
import type { Banner } from '@parlor/core';
import { Box, Text } from 'ink';
import { Fragment, type ReactNode } from 'react';
import {
  ACCENT,
  clamp,
  clockText,
  fitted,
  gauge,
  legible,
  row,
  styled,
  widthOf,
} from '../drawing/index.ts';
import type { Part } from '../drawing/index.ts';
import { Canvas } from '../widgets/canvas.tsx';
import { useTick } from '../widgets/tick.ts';

const HURRY_MS = 10_000;
const SEPARATOR = ' › ';
const ONLINE = ' online';

export interface Clock {
  readonly timer: NonNullable<Banner['timer']>;
  /** Room time. */
  readonly now: () => number;
  readonly isPaused: boolean;
}

interface HeaderProps {
  readonly columns: number;
  /** Where the player is, from the outside in. */
  readonly path: readonly string[];
  readonly middle?: Part;
  readonly clock?: Clock | null;
  /** Absent in a replay. */
  readonly link?: Link;
}

export function Header({ columns, path, middle, clock, link }: HeaderProps): ReactNode {
  useTick(clock && !clock.isPaused ? 1000 : null);
  if (link?.state === 'retrying') return <Reconnecting columns={columns} attempt={link.attempt} />;

  const barWidth = Math.floor(columns / 10);
  const left = clock ? clock.timer.endsAt - clock.now() : 0;
  const clockWidth = clock ? clockText(left).length + 1 + barWidth : 0;
  const linkWidth = link ? ONLINE.length + (clock ? 3 : 1) : 0;
  const middleWidth = Math.min(widthOf(row(middle)), Math.floor(columns / 2));
  const free = columns - clockWidth - linkWidth - middleWidth - 3;
  const crumbs = crumbsOf(path, free - 3);
  const centred = Math.floor((columns - middleWidth) / 2);

  return (
    <Box width={columns} height={1} flexShrink={0} paddingX={1}>
      <Box width={clamp(centred, widthOf(crumbs.join(SEPARATOR)) + 3, free) - 1} paddingRight={2}>
        <Crumbs crumbs={crumbs} isWhole={crumbs.length > path.length} />
      </Box>
      <Box width={middleWidth}>
        <Text bold wrap="truncate">
          {row(middle).map(({ text, colour }, index) => (
            <Text key={index} color={colour}>
              {legible(text)}
            </Text>
          ))}
        </Text>
      </Box>
      <Box flexGrow={1} justifyContent="flex-end" columnGap={2}>
        {clock && <Countdown clock={clock} left={left} barWidth={barWidth} />}
        {link && (
          <Text>
            <Text color="green">●</Text>
            <Text dimColor>{ONLINE}</Text>
          </Text>
        )}
      </Box>
    </Box>
  );
}

function Reconnecting({ columns, attempt }: { columns: number; attempt: number }): ReactNode {
  const text = `Connection lost. Reconnecting (try ${attempt}); your place is held.`;
  return (
    <Text color="yellow" inverse bold>
      {text.padStart((columns + text.length) / 2).padEnd(columns)}
    </Text>
  );
}

/** Where the whole path is too long, its outer parts go first. */
function crumbsOf(path: readonly string[], width: number): string[] {
  const parts = ['Parlor', ...path.map(legible)];
  const trails = parts.map((_, from) => parts.slice(from));
  return trails.find((trail) => widthOf(trail.join(SEPARATOR)) <= width) ?? parts.slice(-1);
}

function Crumbs({ crumbs, isWhole }: { crumbs: string[]; isWhole: boolean }): ReactNode {
  const [first, ...rest] = crumbs;
  return (
    <Text wrap="truncate">
      <Text color={isWhole ? ACCENT : undefined} bold={isWhole}>
        {first}
      </Text>
      {rest.map((crumb, index) => (
        <Fragment key={index}>
          <Text dimColor>{SEPARATOR}</Text>
          {crumb}
        </Fragment>
      ))}
    </Text>
  );
}

function Countdown(props: { clock: Clock; left: number; barWidth: number }): ReactNode {
  const { clock, left, barWidth } = props;
  const whole = clock.timer.seconds * 1000;
  const colour = left <= Math.min(HURRY_MS, whole / 3) ? 'red' : ACCENT;
  const bar = clock.isPaused
    ? styled({ colour: 'yellow', inverse: true }, fitted('paused', barWidth, 'centre'))
    : gauge(left / whole, barWidth, colour);

  return (
    <Box columnGap={1}>
      <Text color={colour} bold>
        {clockText(left)}
      </Text>
      <Canvas size={{ columns: barWidth, rows: 1 }} picture={[bar]} />
    </Box>
  );
}
