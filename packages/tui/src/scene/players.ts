import type { PlayerItem, PlayersBlock } from '@parlor/core/scene';
import {
  ACCENT,
  beside,
  BLANK,
  centred,
  chunked,
  clamp,
  clickable,
  clipped,
  dim,
  filled,
  fitted,
  framed,
  gauge,
  joined,
  row,
  spread,
  styled,
  tinted,
  widest,
  widthOf,
  wrapped,
} from '../drawing/index.ts';
import type { Colour, Look, Part, Picture, Row } from '../drawing/index.ts';
import { portrait, PORTRAIT } from '../panes/portrait.ts';
import { ESSENTIAL, isMarked, seatColour, wordsRow } from './context.ts';
import type { SceneContext, Version } from './context.ts';

const NARROWEST_CARD = 22;
const WIDEST_CARD = 32;
const WIDEST_LIST = 64;
const WIDEST_GAUGE = 24;
const MARK_WIDTH = 2;

/** One player, in the pieces that a roster arranges. */
interface Entry {
  readonly item: PlayerItem;
  readonly name: Row;
  readonly colour: Colour;
  readonly isYou: boolean;
  readonly isOut: boolean;
  readonly isMarked: boolean;
  readonly badges: Row;
  readonly tag: string | undefined;
  readonly status: Row;
  /** The same for a crowded roster. */
  readonly brief: Row;
  readonly onClick: (() => void) | undefined;
}

export function playersVersions(block: PlayersBlock, context: SceneContext): Version[] {
  const entries = block.players.map((item) => entryOf(item, context));
  switch (block.kind) {
    case 'checklist':
      return [{ worth: ESSENTIAL, draw: (columns) => checklist(entries, columns) }];
    case 'progress':
      return [
        { worth: ESSENTIAL, draw: (columns) => progress(entries, columns) },
        { worth: 80, draw: (columns) => progress(entries, columns, block.tallyMax) },
      ];
    case undefined:
      return rosterVersions(entries);
  }
}

function rosterVersions(entries: readonly Entry[]): Version[] {
  const portraits = (worth: number, quoteRows: number): Version => ({
    worth,
    draw: (columns) => cards(entries, columns, { hasPortrait: true, quoteRows }),
  });
  const hasQuotes = entries.some(({ item }) => item.quote !== undefined);
  return [
    { worth: ESSENTIAL, draw: (columns) => tightList(entries, columns) },
    { worth: 70, draw: (columns) => list(entries, columns, false) },
    { worth: 45, draw: (columns) => list(entries, columns, true) },
    { worth: 44, draw: (columns) => cards(entries, columns, { hasPortrait: false, quoteRows: 0 }) },
    portraits(42, 0),
    ...(hasQuotes ? [portraits(38, 2), portraits(33, 3), portraits(20, 4)] : []),
  ];
}

function entryOf(item: PlayerItem, context: SceneContext): Entry {
  const { seat, state, badges = [], pointsAt } = item;
  const isYou = seat === context.seat;
  const isOut = state === 'out';
  const colour = seatColour(seat, context.names);
  const target = pointsAt === undefined ? null : wordsRow({ seat: pointsAt }, context);
  const look = isOut ? { dim: true } : { colour, bold: isYou };

  return {
    item,
    name: row(styled(look, context.names[seat]), isYou && dim(' (you)')),
    colour,
    isYou,
    isOut,
    isMarked: isMarked(item, context),
    badges: joined(
      badges.map((badge) => wordsRow(badge, context)),
      ' ',
    ),
    tag: context.tags[seat],
    status: target ? row('→ ', target) : wordsRow(item.status, context),
    brief: target ? row('→', target) : wordsRow(item.brief ?? item.status, context),
    onClick: context.chooser(item),
  };
}

function markOf({ isMarked, isOut }: Entry): Part {
  if (isMarked) return styled({ colour: ACCENT, bold: true }, '▸ ');
  return isOut && dim('† ');
}

/** The count, after a bar of at most `most` blocks. */
function tallyBar({ item: { tally = 0 } }: Entry, most: number): Row {
  return tally > 0 ? tinted('red', `${'■'.repeat(Math.min(tally, most))} ${tally}`.trim()) : [];
}

/** Who has answered, and who is still thinking. */
function checklist(entries: readonly Entry[], columns: number): Picture {
  const names = entries.map(({ item, name }) =>
    row(item.state === 'done' ? tinted('green', '✓ ') : dim('○ '), name),
  );
  const width = Math.min(widest(names) + 2, Math.max(14, Math.floor(columns / 3)), columns);
  return chunked(names, Math.floor(columns / width)).map((line) =>
    line.flatMap((name) => row(fitted(name, width - 1), ' ')),
  );
}

/** Each player's tally, and with `most` a gauge of it. */
function progress(entries: readonly Entry[], columns: number, most?: number): Picture {
  const width = clamp(columns, 12, WIDEST_GAUGE);
  return entries.flatMap(({ item: { tally = 0, state }, name, status }) => {
    const count = row(state === 'done' && dim('done '), String(tally));
    const head = spread(name, status.length > 0 ? dim(status) : count, width);
    return most ? [head, gauge(tally / most, width)] : [head];
  });
}

interface ListLook {
  readonly width: number;
  /** Between the columns. */
  readonly gap: number;
  /** What a long name must leave for the status. */
  readonly leastStatus: number;
  readonly who: (entry: Entry) => Row;
  readonly badges: (entry: Entry) => Row;
  readonly tally: (entry: Entry) => Row;
  readonly status: (entry: Entry) => Row;
}

/** A row for each player. With `isAiry`, a blank one parts those who are out from the others. */
function list(entries: readonly Entry[], columns: number, isAiry: boolean): Picture {
  const lines = listRows(entries, {
    width: Math.min(WIDEST_LIST, columns),
    gap: 2,
    leastStatus: 11,
    who: ({ name, tag }) => joined([name, tag && dim(tag)], ' '),
    badges: ({ badges }) => badges,
    tally: (entry) => tallyBar(entry, 3),
    status: ({ status }) => status,
  });
  const firstOut = entries.findIndex(({ isOut }) => isOut);
  return isAiry && firstOut > 0 ? lines.toSpliced(firstOut, 0, BLANK) : lines;
}

/** Two columns, for a full table on a small screen. Others' badges are shortened. */
function tightList(entries: readonly Entry[], columns: number): Picture {
  const lines = listRows(entries, {
    width: Math.floor((columns - 1) / 2),
    gap: 1,
    leastStatus: Math.min(5, widest(entries.map(({ brief }) => brief))),
    who: ({ name }) => name,
    badges: ({ badges, isYou }) =>
      isYou ? [] : badges.map((span) => ({ ...span, text: shortened(span.text) })),
    tally: (entry) => tallyBar(entry, 0),
    status: ({ brief }) => brief,
  });
  return beside(chunked(lines, Math.max(1, Math.ceil(lines.length / 2))));
}

/** A short word, the first three letters of a longer, or the number of a count: `2 cards` is `(2)`. */
function shortened(badge: string): string {
  const [count] = /^\d+/.exec(badge) ?? [];
  if (count) return `(${count})`;
  return badge.length <= 4 ? badge : badge.slice(0, 3);
}

function listRows(entries: readonly Entry[], look: ListLook): Picture {
  const { width, gap, leastStatus, who, badges, tally, status } = look;
  const columnFor = (cells: readonly Row[]): number => widest(cells) && widest(cells) + gap;
  const badgeWidth = columnFor(entries.map(badges));
  const tallyWidth = columnFor(entries.map(tally));
  const room = width - MARK_WIDTH - gap - badgeWidth - tallyWidth - leastStatus;
  const nameWidth = clamp(widest(entries.map(who)), 0, room);

  return entries.map((entry) => {
    const line = row(
      fitted(markOf(entry), MARK_WIDTH),
      fitted(entry.isMarked ? highlighted(who(entry)) : who(entry), nameWidth),
      ' '.repeat(gap),
      fitted(badges(entry), badgeWidth),
      !entry.isOut && fitted(tally(entry), tallyWidth),
      status(entry),
    );
    return clickable(entry.onClick, fitted(line, width));
  });
}

function highlighted(name: Row): Row {
  return styled(
    { colour: ACCENT, inverse: true, bold: true },
    name.map(({ text }) => text).join(''),
  );
}

interface CardLook {
  readonly hasPortrait: boolean;
  readonly quoteRows: number;
}

/** A card for each player. */
function cards(entries: readonly Entry[], columns: number, look: CardLook): Picture {
  if (entries.length === 0) return [];
  const most = clamp(Math.floor(columns / NARROWEST_CARD), 1, 4);
  const across = Math.ceil(entries.length / Math.ceil(entries.length / most));
  const width = Math.min(WIDEST_CARD, Math.floor(columns / across));
  const drawn = entries.map((entry) => card(entry, width, look));
  return chunked(drawn, across).flatMap((group) => centred(beside(group, 0), across * width));
}

function card(entry: Entry, width: number, { hasPortrait, quoteRows }: CardLook): Picture {
  const { item, name, badges, tag, status } = entry;
  const room = width - 4;
  const head = hasPortrait
    ? portrayed(entry, room)
    : [spread(badges, tallyBar(entry, 5), room), status];
  const body = [...head, ...filled(quoted(item.quote, room, quoteRows), quoteRows)];

  const border = {
    title: row(markOf(entry), name),
    note: tag && dim(tag),
    isHeavy: entry.isMarked || item.state === 'spotlight',
    look: borderLook(entry),
  };
  return framed(body, { columns: width, rows: body.length + 2 }, border).map((line) =>
    clickable(entry.onClick, line),
  );
}

function portrayed(entry: Entry, room: number): Picture {
  const { isOut, colour, badges, status } = entry;
  const figure = isOut ? portrait('grave', { dim: true }) : portrait('person', { colour });
  const width = room - PORTRAIT.columns - 2;
  const doings = isOut ? wrapped(status, width) : [clipped(status, width), tallyBar(entry, 5)];
  return beside([figure, filled([clipped(badges, width), ...doings], PORTRAIT.rows)], 2);
}

function quoted(words: string | undefined, columns: number, rows: number): Picture {
  const lines = words === undefined ? [] : wrapped(`“${words}”`, columns);
  const last = lines[rows - 1];
  if (!last || lines.length === rows) return lines;
  return lines.with(rows - 1, clipped(row(last, '  '), Math.min(widthOf(last) + 1, columns)));
}

function borderLook({ isMarked, item, isOut }: Entry): Look {
  if (isMarked) return { colour: ACCENT };
  return item.state === 'spotlight' ? { colour: 'red' } : { dim: isOut };
}
