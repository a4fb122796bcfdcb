import { memberTags, lacksSeat, queuePlace, type Situation } from '@parlor/client';
import { membersOf, type KnownMember } from '@parlor/core/protocol';
import {
  beside,
  BLANK,
  bold,
  centred,
  chunked,
  clamp,
  colourOf,
  dim,
  fitted,
  joined,
  playerName,
  row,
  stacked,
  tinted,
  widest,
} from '../../drawing/index.ts';
import type { Part, Picture, Row } from '../../drawing/index.ts';
import { portrait } from '../../panes/portrait.ts';
import type { Size } from '../../terminal/terminal.ts';

const NARROWEST_SEAT = 10;
/** More than this are a list on any screen. */
const MOST_PORTRAITS = 24;
const NO_SEAT = tinted('yellow', 'no seat');

/** The lobby queue as a list, cut to fit. */
export function queueList(situation: Situation, { columns, rows }: Size): Picture {
  const { queue } = situation;
  const watchers = watcherRows(situation, columns);
  const digits = String(queue.length).length;
  const entries = queue.map((member, index) =>
    row(
      dim(fitted(String(index + 1), digits, 'right')),
      ' ',
      person(member, situation, lacksSeat(situation, index)),
    ),
  );
  const across = Math.max(2, Math.floor(columns / Math.max(22, widest(entries) + 2)));
  const width = Math.floor(columns / across);
  const grid = chunked(entries, across).map((cells) =>
    cells.flatMap((cell) => row(fitted(cell, width - 1), ' ')),
  );

  const space = rows - 1 - watchers.length;
  const shown =
    grid.length > space
      ? [...grid.slice(0, space - 1), dim(`… ${queue.length - (space - 1) * across} more`)]
      : grid;
  return [headingOf(situation), ...shown, ...watchers];
}

/** The lobby queue in portraits, with an empty chair for each player whom the game still needs. */
export function queuePortraits(situation: Situation, space: Size): Picture {
  const { queue, chosen, you } = situation;
  if (queue.length > MOST_PORTRAITS) return queueList(situation, space);

  const names = queue.map(({ id, name }) => playerName(name, id === you.id));
  const width = clamp(widest(names) + 1, NARROWEST_SEAT, space.columns);
  const seat = (figure: Picture, ...captions: readonly Part[]): Picture =>
    [...figure, ...captions].map((line) => fitted(line, width, 'centre'));

  const taken = queue.map((member, index) =>
    seat(
      portrait('person', member.isAway ? { dim: true } : { colour: colourOf(member.name) }),
      names[index],
      lacksSeat(situation, index)
        ? NO_SEAT
        : dim(joined([`#${index + 1}`, ...memberTags(member, situation.room)], ' ')),
    ),
  );
  const missing = Math.max(0, (chosen?.table.minSeats ?? 0) - queue.length);
  const empty = Array.from({ length: missing }, () =>
    seat(portrait('chair', { dim: true }), dim('needed'), BLANK),
  );
  const seats = [...taken, ...empty];
  const bands = Math.ceil(seats.length / Math.floor(space.columns / width));
  const drawn = chunked(seats, Math.ceil(seats.length / bands) || 1).map((band) =>
    centred(beside(band, 0), space.columns),
  );
  return stacked([headingOf(situation)], ...drawn, watcherRows(situation, space.columns));
}

function headingOf(situation: Situation): Row {
  const { length } = situation.queue;
  const place = queuePlace(situation);
  if (place > 0 && lacksSeat(situation, place - 1)) {
    return row(bold('Lobby queue'), tinted('yellow', ` · you are number ${place}: no seat`));
  }
  return row(
    bold('Lobby queue'),
    dim(place > 0 ? ` · you are number ${place} of ${length}` : ` · ${length} waiting`),
  );
}

function watcherRows(situation: Situation, columns: number): Picture {
  const others = membersOf(situation.room).filter(({ place }) => place !== 'queued');
  const names = others.slice(0, 20).map((member) => person(member, situation));
  return names.length > 0 ? [fitted(row(dim('Not queued: '), joined(names, ', ')), columns)] : [];
}

function person(member: KnownMember, situation: Situation, isLeftOut = false): Row {
  const name = playerName(member.name, member.id === situation.you.id);
  // First, so that a long name cannot crowd it out.
  if (isLeftOut) return row(NO_SEAT, ' ', name);
  return joined([name, ...memberTags(member, situation.room).map((tag) => dim(tag))], ' ');
}
