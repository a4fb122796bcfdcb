import { beforeAll, describe, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { judge } from './checks.ts';
import { TABLES, USUAL_PLAN } from './plan.ts';
import { runChaos } from './run.ts';

const PATIENCE = 240_000;

function broken(evidence) {
  return Object.entries(judge(evidence)).flatMap(([check, faults]) => (faults[0] ? check : []));
}

describe('every game through four kills and a bad disk', () => {
  let evidence, diagnostics;
  beforeAll(
    async () => void ({ evidence, diagnostics } = await runChaos({ ...USUAL_PLAN, kills: 4 })),
    PATIENCE,
  );

  test('is played, and flushes are slow and fail', () => {
    expect(evidence.rooms.map(({ game }) => game)).toEqual(GAMES.map(({ id }) => id));
    expect(diagnostics).toContain('A flush was slow');
    expect(diagnostics.join()).toMatch(/The store is failing.*The disk is full/);
  });

  test('keeps every promise', () => {
    expect(Object.values(judge(evidence)).flat()).toEqual([]);
  });

  const isChat = ({ input }) => input.command?.type === 'say';
  const withChat = (change) => (room) => {
    const at = room.journal.findIndex(isChat);
    return { journal: room.journal.toSpliced(at, 1, ...change(room.journal[at])) };
  };
  const withPlayers = (change) => (room) => ({
    players: room.players.map((player) => ({ ...player, ...change(player) })),
  });
  const refused = (command) => ({ ...command, outcome: 'refused' });

  test.each([
    ['a lost command', 'commands', withChat((cause) => [{ ...cause, input: { type: 'wake' } }])],
    ['a doubled command', 'commands', withChat((cause) => [cause, cause])],
    [
      'an effect of a refusal',
      'commands',
      withPlayers(({ sent }) => ({ sent: sent.map(refused) })),
    ],
    ['a state that drifted', 'replay', ({ stored }) => ({ stored: { ...stored, tickets: -1 } })],
    ['an unfinished match', 'matches', ({ stored }) => ({ stored: { ...stored, matches: 999 } })],
    ['a match that the history lacks', 'clubs', ({ history }) => ({ history: history.slice(1) })],
    [
      'a match that a season counts twice',
      'clubs',
      ({ season }) => ({ season: season && { ...season, matches: season.matches + 1 } }),
    ],
    [
      'a match rated twice',
      'ratings',
      withPlayers(({ rating }) => ({ rating: { ...rating, played: rating.played + 1 } })),
    ],
  ])('would show %s', (_, check, tamper) => {
    const rooms = evidence.rooms.map((room) => ({ ...room, ...tamper(room) }));
    expect(broken({ ...evidence, rooms })).toContain(check);
  });

  test('would show an event that the game log lacks, or has twice', () => {
    const [first, ...rest] = evidence.gameLog;
    expect(broken({ ...evidence, gameLog: rest })).toEqual(['gameLog']);
    expect(broken({ ...evidence, gameLog: [first, first, ...rest] })).toEqual(['gameLog']);
  });
});

test(
  'a daemon that replies before it commits is caught',
  async () => {
    const tables = TABLES.filter(({ game }) => game === 'codebreaker');
    const { evidence } = await runChaos({ ...USUAL_PLAN, kills: 4, tables, isHasty: true });
    expect(judge(evidence).commands.join()).toContain('was acknowledged, but');
  },
  PATIENCE,
);
