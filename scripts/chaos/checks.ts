import { isRefusal } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import type { Command } from '@parlor/core/protocol';
import { stepRoom, type RoomStep } from '@parlor/core/room';
import { isDeepStrictEqual } from 'node:util';
import type { GameLogEntry } from '../../packages/daemon/src/audit/game-log.ts';
import type { Evidence, PlayerEvidence, RoomEvidence } from './evidence.ts';

/** For each promise, how it was broken. */
export type Verdict = Record<keyof typeof PROMISES, readonly string[]>;

export const PROMISES = {
  commands: 'Every acknowledged command took effect once, in order, and no refused one did',
  replay: "Replaying each room's journal gives its stored state",
  matches: 'Every match was played to its end',
  ratings: 'Ratings count each match once',
  clubs: "A club's season and history have each of its matches once",
  gameLog: 'Every committed event is in a game log once, and nothing else is',
};

/** What players send during play. The rest set the table, before the first fault. */
const PLAYED: readonly Command['type'][] = ['say', 'choose', 'write', 'start'];

interface Replayed extends RoomEvidence {
  readonly steps: readonly RoomStep[];
}

export function judge({ rooms, gameLog }: Evidence): Verdict {
  const replayed = rooms.map((room) => ({ ...room, steps: replay(room) }));
  return {
    commands: rooms.flatMap((room) => room.players.flatMap((each) => commandFaults(room, each))),
    replay: replayed.flatMap(replayFaults),
    matches: replayed.flatMap(matchFaults),
    ratings: replayed.flatMap(ratingFaults),
    clubs: replayed.flatMap(clubFaults),
    gameLog: logFaults(replayed, gameLog),
  };
}

/** Runs the rules on the journal's causes alone. It stops at one that they refuse. */
function replay({ journal }: RoomEvidence): RoomStep[] {
  const steps: RoomStep[] = [];
  for (const { input, at, founded } of journal) {
    const room = steps.at(-1)?.room ?? founded;
    const step = room && stepRoom(room, input, { now: at, games: GAMES });
    if (!step || isRefusal(step)) break;
    steps.push(step);
  }
  return steps;
}

/** The journal must hold exactly a player's accepted commands, with any of the unanswered ones. */
function commandFaults({ journal }: RoomEvidence, { id, name, sent }: PlayerEvidence): string[] {
  const recorded = journal
    .flatMap(({ input }) => (input.type === 'command' && input.by === id ? input.command : []))
    .filter(({ type }) => PLAYED.includes(type));

  // How far into `recorded` the commands so far can reach, by each way of reading the unanswered.
  let places = [0];
  for (const command of sent.filter(({ outcome }) => outcome !== 'refused')) {
    const advanced = places
      .filter((place) => recorded[place] && command.isRecordedAs(recorded[place]))
      .map((place) => place + 1);
    if (command.outcome === 'unknown') advanced.push(...places);
    if (advanced.length === 0) {
      const found = JSON.stringify(recorded[Math.max(...places)]) ?? 'nothing more';
      return [`${name}'s ${command.text} was acknowledged, but there the journal has ${found}`];
    }
    places = [...new Set(advanced)];
  }

  const extra = recorded[Math.max(...places)];
  return extra ? [`${name}'s ${JSON.stringify(extra)} is in the journal once too often`] : [];
}

function replayFaults({ game, journal, steps, stored }: Replayed): string[] {
  if (steps.length < journal.length) return [`${game}: the rules refuse step ${steps.length + 1}`];
  const [replayed, saved] = JSON.parse(JSON.stringify([steps.at(-1)?.room, stored]));
  return isDeepStrictEqual(replayed, saved) ? [] : [`${game}: the states differ`];
}

function matchFaults({ game, steps, stored }: Replayed): string[] {
  const ended = steps.filter((step) => step.ended).length;
  if (ended === stored.matches && ended > 0) return [];
  return [`${game}: ${ended} of ${stored.matches} matches were played to their end`];
}

function ratingFaults({ players, steps }: Replayed): string[] {
  const standings = steps.flatMap(({ ended }) => {
    if (!ended) return [];
    const { sitting: roomMatch, outcome } = ended;
    const humans = outcome.standings.filter(({ seat }) => !roomMatch.botSeats.includes(seat));
    return humans.length < 2
      ? []
      : humans.map(({ seat, won }) => ({ id: roomMatch.players[seat], won }));
  });

  return players.flatMap(({ id, name, rating }) => {
    const played = standings.filter((standing) => standing.id === id);
    const won = played.filter((standing) => standing.won);
    if (rating.played === played.length && rating.won === won.length) return [];
    return `${name} won ${won.length} of ${played.length}, and is rated on ${rating.won} of ${rating.played}`;
  });
}

/** The room's running score is a second count of the points, since nobody leaves a table. */
function clubFaults({ game, players, steps, stored, season, history }: Replayed): string[] {
  if (!stored.club) return [];
  const ended = steps.flatMap((step) => step.ended ?? []);
  const played = ended.map(({ outcome }) => outcome.standings.map(({ score }) => score));
  const kept = history.map(({ standings }) => standings.map(({ score }) => score));

  const faults = players.flatMap(({ id, name }) => {
    const matches = ended.filter(({ sitting }) => sitting.players.includes(id)).length;
    const points = stored.members[id]?.points;
    const row = season?.players[id];
    if (row?.played === matches && row.points === points) return [];
    return `${name} has ${points} points from ${matches}, and the season ${row?.points} from ${row?.played}`;
  });
  if (season?.matches !== ended.length)
    faults.push(`${game}: the season counts ${season?.matches} of ${ended.length} matches`);
  if (!isDeepStrictEqual(kept, played)) faults.push(`${game}: the history is not what was played`);
  return faults;
}

type Event = Pick<GameLogEntry, 'client' | 'action' | 'room' | 'match'>;

function committedEvents({ players, journal, steps, stored }: Replayed): Event[] {
  return [
    ...players.map(({ id }) => ({ client: id, action: 'Player registered' })),
    ...journal.flatMap(({ input }) =>
      input.type === 'return' ? { client: input.id, action: 'Player returned' } : [],
    ),
    ...steps
      .flatMap(({ events }) => events)
      .map(({ player, action, match }) => ({
        client: player?.id ?? 'server',
        action,
        room: stored.name,
        match,
      })),
  ];
}

function logFaults(rooms: readonly Replayed[], log: readonly GameLogEntry[]): string[] {
  const surplus = new Map<string, number>();
  function count({ client, action, room, match }: Event, change: number): void {
    const event = JSON.stringify({ action, client, room, match });
    surplus.set(event, (surplus.get(event) ?? 0) + change);
  }
  for (const event of rooms.flatMap(committedEvents)) count(event, -1);
  for (const entry of log) count(entry, 1);

  const faults = [...surplus]
    .filter(([, extra]) => extra !== 0)
    .map(([event, extra]) => `${Math.abs(extra)} too ${extra > 0 ? 'many' : 'few'} of ${event}`);
  const repeats = log.length - new Set(log.map(({ id }) => id)).size;
  return repeats > 0 ? [...faults, `${repeats} entries repeat an id`] : faults;
}
