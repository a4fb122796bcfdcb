import { describe, expect, test } from '@jest/globals';
import { GAMES } from '@parlor/core/games';
import { readCommunicationLog, readGameLog } from '../testing/read-logs.ts';
import { LinePlayer } from './testing/line-player.ts';
import { daemonStarter, nick } from './testing/stage.ts';
import { unhurried } from './testing/unhurried.ts';
import { socketWitness, tbgpWitness } from './testing/witness.ts';

const start = daemonStarter();

const SEATS = {
  mafia: 7,
  codebreaker: 3,
  bluffer: 3,
  pawns: 2,
  bingo: 2,
  pawncup: 2,
  expedition: 5,
  punchline: 3,
  dice: 2,
};
const NAMES = ['ann', 'bob', 'cy', 'dee', 'eve', 'fay', 'gus'];
const ROLE_DEEDS = { mafia: 'kill', nurse: 'heal', detective: 'check', citizen: 'suspect' };
const QUESTIONS = [1, 2, 3].map((number) => ({
  questionText: `Riddle number ${number}?`,
  realAnswer: `Verity ${number}`,
  alternateSpellings: [`Spelling ${number}`],
  decoys: ['decoy a', 'decoy b'],
}));

/** All that an entry of the communication log may hold. */
const COMMUNICATION_FIELDS = {
  level: /^30$/,
  time: /^[\d:.TZ-]+$/,
  address: /^127\.0\.0\.1:\d+$/,
  action: /^(Connection (opened|refused|closed)|Data (received|sent))$/,
};

const others = (bySeat, seat) => bySeat.filter((_, other) => other !== seat);
const ballName = (ball) => `${'BINGO'[Math.floor((ball - 1) / 15)]}${ball}`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** What a seat, or a spectator (null), may not be sent in this state. None of it uses `view`. */
const HIDDEN = {
  mafia({ players }, seat) {
    const own = players[seat]?.role;
    const strangers = others(players, seat).filter(({ role }) => role !== 'mafia' || own !== role);
    return [
      ...strangers.map(({ name }) => RegExp(`"name":"${name}"((?!"name").){0,80}"role":"`)),
      ...Object.entries(ROLE_DEEDS)
        .filter(([role]) => role !== own)
        .flatMap(([role, deed]) => [
          `"role":"${role}"`,
          `"deed":"${deed}"`,
          `Your Role: ${capital(role)}`,
        ]),
      ...(own === 'mafia' ? [] : ['Other Mafia']),
      ...(own === 'detective' ? [] : ["'s role:"]),
    ];
  },

  codebreaker({ code, players }, seat) {
    const knowsCode = ['cracked', 'missed'].includes(players[seat]?.result);
    const guesses = others(players, seat).flatMap((player) =>
      player.guesses.map(([digits]) => digits),
    );
    return [...guesses.filter((digits) => digits !== code), ...(code && !knowsCode ? [code] : [])];
  },

  bluffer({ deck, phase }, seat) {
    const unasked = deck.flatMap(({ question, truth }) => [question, RegExp(truth, 'i')]);
    if (!phase.card) return unasked;

    const { truth, spellings } = phase.card;
    if (phase.kind === 'picking') return [...unasked, truth, ...spellings];
    return [...unasked, RegExp(truth, 'i'), ...others(phase.lies, seat).filter(Boolean)];
  },

  bingo({ balls, drawn, hands }, seat) {
    const undrawn = balls.filter((ball) => !drawn.includes(ball));
    const topRows = others(hands, seat).map(({ card }) => card.slice(0, 5));
    return [
      ...undrawn.map((ball) => RegExp(`Drawing: ${ballName(ball)}\\b`)),
      ...(undrawn.length > 6 ? [undrawn.slice(0, 6).join(',')] : []),
      ...topRows.flatMap((row) => [row.join(','), row.map(ballName).join(' ')]),
    ];
  },

  // Its one secret is the seed, which is checked for every game.
  pawns: () => [],
  pawncup: () => [],

  expedition({ roles }, seat) {
    const strange = ['Explorer', 'Guide', 'Traitor', 'Hunter'].filter(
      (role) => role !== roles[seat],
    );
    const knowsTraitors = seat !== null && roles[seat] !== 'Explorer';
    return [
      '"roles":',
      ...strange.flatMap((role) => [`"role":"${role}"`, `Your Role: ${role}`]),
      ...(knowsTraitors ? [] : [/"traitors":\[\d/, 'traitors: ', '"traitor"']),
    ];
  },

  punchline({ deck, contests, verdicts, phase }, seat) {
    const waiting = phase.kind === 'voting' ? contests.slice(1) : contests;
    const lines = waiting.flatMap(({ entries }) => entries.filter(({ author }) => author !== seat));
    const dealt = [
      ...verdicts.map(({ prompt }) => prompt),
      ...contests.map(({ card }) => card.text),
    ];
    const unasked = deck.map(({ text }) => text).filter((text) => !dealt.includes(text));
    return [...lines.flatMap(({ text }) => text ?? []), ...unasked];
  },

  dice: ({ hands }) => [JSON.stringify(hands)],
};

/** Whether `listener` may hear the open chat of `speaker`, by the rule book. */
function mayHear(game, state, speaker, listener) {
  if (speaker === null) return listener === null;
  const [from, to] = [state.players?.[speaker], state.players?.[listener]];

  if (game.id === 'codebreaker') return !from.result || Boolean(to?.result);
  if (game.id !== 'mafia') return true;
  if (from.death) return Boolean(to?.death);
  return state.phase.kind !== 'night' || (to?.role === 'mafia' && !to.death);
}

/** Eight digits, so that no clock or counter passes for a code. One forfeits, one cracks, one misses. */
function codebreakerMoves({ code, players }, seat) {
  if (code === null) return ['SELECTRESP 5'];
  const used = players[seat].guesses.length;
  if (used === 2 && seat < 2) return [`TXTRESP ${seat === 0 ? 'f' : code}`];

  const digits = ['0123456789', '9876543210', '0246813579'][seat];
  return [`TXTRESP ${digits.repeat(2).slice(used, used + 8)}`];
}

/** Runs a game as it is, and keeps its latest state. */
function spyOn(game) {
  const spy = { state: null, isRunning: () => 'deadline' in game.status(spy.state) };
  const keep = (step) => {
    spy.state = step.state ?? spy.state;
    return step;
  };
  const setup = (...args) => keep(game.setup(...args));
  spy.game = { ...game, setup, apply: (...args) => keep(game.apply(...args)) };
  return spy;
}

async function seatWitnesses(daemon, game, parity) {
  const settings = unhurried(game).map(([option, value]) => `SET ${option} ${value}`);
  const host = await nick(daemon, 'host', 'WATCH den', `GAME ${game.id}`, ...settings);
  const places = [
    ...['watcher', 'onlooker'].map((name) => ({ name, seat: null })),
    ...NAMES.slice(0, SEATS[game.id]).map((name, seat) => ({ name, seat })),
  ];

  const witnesses = [];
  for (const [index, place] of places.entries()) {
    witnesses.push(await (index % 2 === parity ? tbgpWitness : socketWitness)(daemon, place));
  }
  await host.send('STARTGAME');
  return witnesses;
}

/** Everyone says something and whispers to the next. Gives each line with who may hear it. */
async function chatter(spy, witnesses, round) {
  const { game, state } = spy;
  const lines = witnesses.map(async (speaker, index) => {
    const next = witnesses[(index + 1) % witnesses.length];
    const [said, whispered] = ['said', 'whispered'].map(
      (how) => `canary ${how} ${index}.${round}!`,
    );
    await Promise.all([speaker.say(said), speaker.say(whispered, next.name)]);

    const hearers = witnesses.filter(({ seat }) => mayHear(game, state, speaker.seat, seat));
    return [
      { text: said, hearers },
      { text: whispered, hearers: [speaker, next] },
    ];
  });
  const spoken = (await Promise.all(lines)).flat();
  return spy.isRunning() ? spoken : [];
}

/** Half the table moves in each round, so that phases are also seen half done. */
async function playRound({ game, state }, witnesses, players, round) {
  for (const witness of witnesses.filter(({ seat }) => seat !== null)) {
    const moves = witness.news().flatMap((line) => players[witness.seat].read(line));
    if (game.id !== 'bingo' && (round + witness.seat) % 2 === 1) continue;

    const chosen = game.id === 'codebreaker' ? codebreakerMoves(state, witness.seat) : moves;
    for (const move of chosen) await witness.answer(move);
  }
}

/** Plays a whole match, and gives all that was sent, each part with what it may not hold. */
async function recordMatch(game, parity) {
  const spy = spyOn(game);
  const suppliers = { questions: async () => QUESTIONS };
  const daemon = await start({ games: [spy.game], suppliers, speed: 50 });
  const witnesses = await seatWitnesses(daemon, game, parity);
  const players = NAMES.map((name) => new LinePlayer(name));
  const [sent, chat] = [[], []];

  for (let round = 0, isRunning = true; isRunning; round++) {
    if (round < 30) chat.push(...(await chatter(spy, witnesses, round)));
    await witnesses[round % witnesses.length].resume();
    const texts = await Promise.all(witnesses.map((witness) => witness.pry()));

    // The state is read after the bytes, so it is never older than they are.
    isRunning = spy.isRunning();
    for (const [index, witness] of witnesses.entries()) {
      const hidden = isRunning ? HIDDEN[game.id](spy.state, witness.seat) : [];
      sent.push({ witness, text: texts[index], hidden, isRunning });
    }
    if (isRunning) await playRound(spy, witnesses, players, round);
  }

  await witnesses[0].say('good game');
  const logs = {
    game: readGameLog(daemon.dataDir),
    communication: readCommunicationLog(daemon.dataDir),
  };
  return { witnesses, sent, chat, logs, seed: logs.game.find(({ result }) => result).result.seed };
}

function found(secrets, text, where) {
  return secrets
    .filter((secret) => (secret instanceof RegExp ? secret.test(text) : text.includes(secret)))
    .map((secret) => `${where}: ${secret}`);
}

function leaksToMembers({ witnesses, sent, chat, seed }) {
  const leaks = sent.flatMap(({ witness, text, hidden, isRunning }) => {
    const tokens = witnesses.filter((other) => other !== witness).map(({ token }) => token);
    const unheard = chat
      .filter(({ hearers }) => !hearers.includes(witness))
      .map((line) => line.text);
    return found(
      [...hidden, ...tokens, ...unheard, ...(isRunning ? [seed] : [])],
      text,
      witness.name,
    );
  });
  return [...new Set(leaks)];
}

function leaksToLogs({ witnesses, sent, logs, seed }) {
  const end = logs.game.findIndex(({ action }) => action === 'Match ended');
  const during = JSON.stringify(logs.game.slice(0, end));
  const hidden = new Set(
    sent.filter(({ witness }) => witness.seat === null).flatMap((part) => part.hidden),
  );
  const tokens = witnesses.map(({ token }) => token);
  const telling = /\b(nurse|detective|citizen|heal|words \d|"(role|code|guess|target)")/i;
  const strays = logs.communication.flatMap((entry) =>
    Object.entries(entry).filter(([field, value]) => !COMMUNICATION_FIELDS[field]?.test(value)),
  );

  return [
    ...found([...hidden, seed, telling], during, 'game log during the match'),
    ...found(
      [...tokens, '127.0.0.1', 'canary', /"(address|port)"/],
      JSON.stringify(logs.game),
      'game log',
    ),
    ...new Set(strays.map(([field]) => `communication log: ${field}`)),
  ];
}

describe.each(GAMES)('$title', (game) => {
  // Between them, the two matches put every seat on each gateway.
  test.each([0, 1])(
    'tells no seat, spectator or log what is hidden from it (%i)',
    async (parity) => {
      const record = await recordMatch(game, parity);
      expect(leaksToMembers(record)).toEqual([]);
      expect(leaksToLogs(record)).toEqual([]);

      for (const witness of record.witnesses) {
        const texts = record.sent
          .filter((part) => part.witness === witness)
          .map(({ text }) => text);
        expect(texts.join()).toContain('canary said');
      }
      expect(record.logs.communication.length).toBeGreaterThan(record.witnesses.length);
    },
  );
});

describe('the same check finds', () => {
  const withSecrets = GAMES.filter(({ id }) => !id.startsWith('pawn'));

  test.each(withSecrets)(
    'a view of $title that holds the state, on both gateways',
    async (game) => {
      const view = (state, seat) => ({ ...game.view(state, seat), state });
      const describe = ({ state }) => [JSON.stringify(state)];
      const leaks = leaksToMembers(await recordMatch({ ...game, view, describe }, 0));

      const told = new Set(leaks.map((leak) => leak.split(':')[0]));
      expect([...told]).toEqual(expect.arrayContaining(['watcher', 'onlooker', 'ann', 'bob']));
    },
  );

  test('private chat that everyone hears', async () => {
    const record = await recordMatch({ ...GAMES[0], voice: undefined }, 0);
    expect(leaksToMembers(record)).toContainEqual(expect.stringMatching(/^watcher: canary said/));
  });

  test("a seed that is sent, and each log with the other's facts", async () => {
    const record = await recordMatch(GAMES[1], 0);
    const { sent, logs, seed } = record;
    sent[0].text += seed;
    logs.game[0] = { ...logs.game[0], ...logs.communication[0], seed };
    logs.communication[0].name = 'ann';

    expect(leaksToMembers(record)).toEqual([`watcher: ${seed}`]);
    expect(leaksToLogs(record)).toEqual([
      `game log during the match: ${seed}`,
      'game log: 127.0.0.1',
      'game log: /"(address|port)"/',
      'communication log: name',
    ]);
  });
});
