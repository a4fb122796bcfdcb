import { describe, expect, test } from '@jest/globals';
import { quickRng } from '../../../random/index.ts';
import { findGame } from '../../index.ts';
import { TestRoom } from '../../../testing/room.ts';

/** ann and six bots, on the first morning that she lives to see. */
function morning({ seed = 1, options = {} } = {}) {
  const room = new TestRoom(['ann'], { seed });
  room.command('ann', { type: 'chooseGame', game: 'mafia' });
  for (const [option, value] of Object.entries(options)) {
    expect(room.command('ann', { type: 'set', option, value })).toEqual({ ok: true });
  }
  room.command('ann', { type: 'addBots', count: 6 });
  room.command('ann', { type: 'start' });
  room.waitUntil(() => stateOf(room).phase.kind !== 'night');
  return stateOf(room).players[0].death ? morning({ seed: seed + 100, options }) : room;
}

function stateOf(room) {
  return room.room.running.match.state;
}

function change(room, changes) {
  const { running } = room.room;
  const match = { ...running.match, state: { ...stateOf(room), ...changes } };
  room.room = { ...room.room, running: { ...running, match } };
}

function livingBots(room) {
  return stateOf(room).players.flatMap(({ name, death }) => (death || name === 'ann' ? [] : name));
}

/** The chat of the next 8 seconds. */
function repliesTo(room, text) {
  room.command('ann', { type: 'say', text });
  const before = room.lines('ann').length;
  room.wait(8);
  return room
    .lines('ann')
    .slice(before)
    .filter(({ kind }) => kind === 'chat');
}

function replyOf(room, name, text) {
  return repliesTo(room, text).find(({ from }) => from === name)?.text;
}

describe.each(['easy', 'expert'])('%s bots', (botLevel) => {
  test.each(['@ who do u suspect', '@ wdym', 'its def @', '@?', 'do you like soup @', 'i trust @'])(
    'answer "%s" within 8 seconds',
    (words) => {
      const room = morning({ options: { botLevel } });
      for (const name of livingBots(room)) {
        const text = words.replace('@', name.toLowerCase().slice(0, 4));
        expect(replyOf(room, name, text)).toEqual(expect.any(String));
      }
    },
  );
});

test('one bot takes a question that is put to nobody, and then the table is quiet', () => {
  const room = morning();
  room.wait(30);
  expect(repliesTo(room, 'anyone got a role to claim?')).toHaveLength(1);

  const before = room.lines('ann').length;
  room.wait(20);
  expect(room.lines('ann')).toHaveLength(before);
});

test('no sentence is said twice in a long match with a person who never stops', () => {
  const room = morning({ options: { statementSeconds: '600' } });
  for (let round = 0; round < 12; round++) {
    for (const name of livingBots(room)) {
      const text = `${name} ${['who is it', 'is sus', 'whats your role'][round % 3]}`;
      expect(replyOf(room, name, text)).toEqual(expect.any(String));
    }
  }
  room.waitUntil(() => !room.room.running);

  const sentences = room
    .lines('ann')
    .filter(({ from }) => from && from !== 'ann')
    .flatMap(({ text, quote }) => (quote ?? text).toLowerCase().split(/[.!?]+(?: |$)/))
    .filter(Boolean);
  expect(sentences.length).toBeGreaterThan(120);
  expect(sentences.filter((each, index) => sentences.indexOf(each) !== index)).toEqual([]);
});

describe('asked about the record', () => {
  /** The second morning, after a first day on which `voter` voted against ann. */
  function afterAVote() {
    const room = morning();
    const [voter, other] = livingBots(room);
    const death = { cause: 'killed', day: 2, atNight: true };
    change(room, {
      players: stateOf(room).players.with(6, { ...stateOf(room).players[6], death }),
    });
    const seat = stateOf(room).players.findIndex(({ name }) => name === voter);
    const polls = [{ kind: 'accusation', day: 1, votes: [{ seat, target: 0 }] }];
    change(room, { day: 2, polls });
    return { room, voter, other };
  }

  test.each(['@ why did you vote like that', 'who did u vote for @', '@ you voted for me!!'])(
    'a bot tells its own vote to "%s", or that it cast none',
    (words) => {
      const { room, voter, other } = afterAVote();
      const reply = replyOf(room, voter, words.replace('@', voter));
      expect(reply).toMatch(/I voted (against|to be rid of) you/i);
      expect(reply).toMatch(/on day 1/i);
      expect(replyOf(room, other, words.replace('@', other))).toMatch(/no (ballot|verdict)/);
    },
  );

  test.each([
    'who voted for @',
    'i voted for @',
    '@ why did # vote for you',
    'why did # vote for @',
  ])('a bot does not take "%s" to be about its own vote', (words) => {
    const { room, voter, other } = afterAVote();
    const reply = replyOf(room, voter, words.replace('@', voter).replace('#', other));
    expect(reply).not.toMatch(/I voted|no (ballot|verdict)/i);
  });

  test('one bot says who voted, who died and who is left', () => {
    const { room, voter } = afterAVote();
    const dead = stateOf(room).players.find(({ death }) => death).name;
    const answerTo = (text) =>
      repliesTo(room, text)
        .map((line) => line.text)
        .join(' ');
    room.wait(20);
    expect(answerTo('who voted for me')).toMatch(
      new RegExp(`(${voter}|I) voted .* you on day 1`, 'i'),
    );
    expect(answerTo('who died')).toContain(dead);
    const left = answerTo('wait whos left');
    expect(left).toContain(voter);
    expect(left).not.toContain(dead);
  });
});

test('a bot that is asked about does not take it for a charge', () => {
  const room = morning();
  const [asked, named] = livingBots(room);
  room.wait(20);
  expect(replyOf(room, named, `${asked} why ${named}`)).toMatch(/that (too|as well)/);
});

test('a charge against two bots gets one request for a reason', () => {
  const room = morning();
  const [one, other] = livingBots(room);
  room.wait(20);
  const replies = repliesTo(room, `${one} and ${other} are both sus`);
  expect(replies.length).toBeGreaterThan(1);
  expect(replies.filter(({ text }) => text.endsWith('?'))).toHaveLength(1);
});

test('on day 1, no third bot goes after a person on a hunch', () => {
  const room = morning();
  room.waitUntil(() => stateOf(room).phase.kind === 'accusation');
  const mafia = findGame('mafia');
  const [one, other, seat] = stateOf(room).players.flatMap(({ death }, at) =>
    death || at === 0 ? [] : at,
  );
  const view = mafia.view(stateOf(room), seat);
  const said = [one, other].map((from) => {
    return { from, text: 'I suspect ann.', phase: '', isBot: true, isQuote: true };
  });
  const votesWith = (bots) =>
    Array.from({ length: 40 }, (_, seed) => {
      const seen = { view, level: 'normal', chat: [], talk: { said, bots, now: room.now } };
      return mafia.bot(seen, quickRng(seed)).target;
    });

  expect(votesWith([0, 1, 2, 3, 4, 5, 6])).toContain(0);
  expect(votesWith([1, 2, 3, 4, 5, 6])).not.toContain(0);
});

test('a bot answers its ally at night, where the town cannot hear', () => {
  const room = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    .map((seed) => {
      const dealt = new TestRoom(['ann', 'bob'], { seed });
      dealt.command('ann', { type: 'addBots', count: 5 });
      dealt.command('ann', { type: 'start', game: 'mafia' });
      return dealt;
    })
    .find((dealt) => {
      const [ann, bob] = stateOf(dealt).players;
      return ann.role === 'mafia' && bob.role !== 'mafia';
    });
  room.wait(10);
  const { players, phase } = stateOf(room);
  const victim = players[phase.picks.find(({ deed }) => deed === 'kill').target].name;
  const heardByBob = room.lines('bob').length;

  room.command('ann', { type: 'say', text: 'who do we kill' });
  room.wait(8);
  const replies = room.lines('ann').filter(({ kind, from }) => kind === 'chat' && from !== 'ann');
  expect(replies).toMatchObject([{ channel: 'mafia', text: expect.stringContaining(victim) }]);
  expect(room.lines('bob')).toHaveLength(heardByBob);
});

describe('with a person on trial', () => {
  function trial() {
    const room = morning();
    const phase = { kind: 'trial', accused: 0, votes: [] };
    const timer = { endsAt: room.now + 60_000, seconds: 60 };
    change(room, { phase, timer });
    return room;
  }
  const verdicts = (room) => room.heard('ann').filter((line) => / voted (Yes|No)$/.test(line));

  test('bots wait for half of the time', () => {
    const room = trial();
    const jurors = livingBots(room);
    room.wait(29);
    expect(verdicts(room)).toEqual([]);
    room.wait(25);
    expect(verdicts(room)).toHaveLength(jurors.length);
  });

  test.each(['wait what', 'why me', 'omg'])('"%s" is not yet the plea', (text) => {
    const room = trial();
    expect(repliesTo(room, text)).not.toEqual([]);
    room.wait(20);
    expect(verdicts(room)).toEqual([]);
  });

  test('bots answer the plea, and then judge', () => {
    const room = trial();
    room.wait(15);
    expect(repliesTo(room, 'this is so unfair')).not.toEqual([]);
    room.wait(5);
    expect(verdicts(room)).toHaveLength(livingBots(room).length);
  });
});

test('bots draw a person into a discussion, and do not end it while she talks', () => {
  const room = morning({ options: { club: 'on' } });
  room.wait(20);
  expect(room.heard('ann').filter((line) => /ann.*\?$/.test(line))).toHaveLength(1);

  repliesTo(room, 'no idea yet');
  room.wait((stateOf(room).timer.endsAt - room.now) / 1000 - 1);
  expect(stateOf(room).phase).toEqual({ kind: 'discussion', ready: [] });
});
