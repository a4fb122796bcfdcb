import type { Link } from '@parlor/client';
import type { Banner } from '@parlor/core';
import { Box, Text } from 'ink';
import { Fragment, type ReactNode } from 'react';
import {
  ACCENT,
  bold,
  clamp,
  clockText,
  dim,
  fitted,
  gauge,
  isNarrowScreen,
  joined,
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
const NARROW_BAR = 'paused'.length;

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

  if (isNarrowScreen({ columns })) return <NarrowHeader {...{ columns, path, middle, clock }} />;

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
      <Canvas size={{ columns: middleWidth, rows: 1 }} picture={[bold(middle)]} />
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

/** Only the phase and the clock. A lost connection takes the whole row, so no lamp is needed. */
function NarrowHeader({ columns, path, middle, clock }: HeaderProps): ReactNode {
  const left = clock ? clock.timer.endsAt - clock.now() : 0;
  const room = columns - 2 - (clock ? clockText(left).length + NARROW_BAR + 2 : 0);
  const whole = joined([dim(path.at(-1)), bold(middle)], dim(SEPARATOR));
  const title = middle && widthOf(whole) > room ? bold(middle) : whole;
  return (
    <Box width={columns} height={1} flexShrink={0} paddingX={1} justifyContent="space-between">
      <Canvas size={{ columns: room, rows: 1 }} picture={[title]} />
      {clock && <Countdown clock={clock} left={left} barWidth={NARROW_BAR} />}
    </Box>
  );
}

function Reconnecting({ columns, attempt }: { columns: number; attempt: number }): ReactNode {
  const news = `Connection lost. Reconnecting (try ${attempt})`;
  const text = isNarrowScreen({ columns }) ? news : `${news}; your place is held.`;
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
