import { describe, expect, test } from '@jest/globals';
import { quickRng } from '../../../random/index.ts';
import { mafia } from '../index.ts';
import { winRates } from '../testing/simulate.ts';
import { FIVE, SEVEN, Town } from '../testing/town.ts';
import { talkOf } from './hearing.ts';
import { mindOf } from './mind.ts';

function seenBy(town, name, { level = 'expert', chat = [] } = {}) {
  return { view: town.view(town.seat(name)), level, chat, hint: null };
}

function actionsOf(town, name, settings, tries = 20) {
  const seen = seenBy(town, name, settings);
  return Array.from({ length: tries }, (_, seed) => mafia.bot(seen, quickRng(seed)));
}

function targetsOf(town, name, settings) {
  return [...new Set(actionsOf(town, name, settings).map(({ target }) => town.names[target]))];
}

function gistOf(town, name, text) {
  const seen = seenBy(town, name, { chat: [{ from: town.seat(name), text }] });
  const { claim, stances } = talkOf(seen).at(-1);
  return {
    claim,
    opinions: stances.map(({ target, kind }) => ({ target, isGuilty: kind === 'accuse' })),
  };
}

function gistsOf(town, name) {
  return actionsOf(town, name).map(({ text }) => gistOf(town, name, text));
}

function saying(town, statements) {
  for (const [name, text] of Object.entries(statements)) town.write(town.seat(name), text);
  return town;
}

test('an easy bot gives every legal answer equally often', () => {
  const town = new Town(FIVE).skipTo('accusation');
  const targets = actionsOf(town, 'ann', { level: 'easy' }, 2000).map(({ target }) => target);

  for (const answer of [1, 2, 3, 4, null]) {
    expect(targets.filter((target) => target === answer).length / 2000).toBeCloseTo(0.2, 1);
  }
});

describe.each(['normal', 'expert'])('a %s bot', (level) => {
  test("follows a detective's statement in a human's words", () => {
    const town = saying(new Town(SEVEN).play(), { cy: 'ok im the cop, checked gus and hes mafia' });
    expect(targetsOf(town.play(), 'dee', { level })).toEqual(['gus']);
  });

  test('follows a claim that was made in the chat', () => {
    const chat = [{ from: 2, text: 'I checked ann last night, and she is mafia' }];
    expect(targetsOf(new Town(SEVEN).skipTo('accusation'), 'dee', { level, chat })).toEqual([
      'ann',
    ]);
  });

  test('kills whom its teammate has chosen', () => {
    expect(targetsOf(new Town(SEVEN).answer({ ann: 'eve' }), 'gus', { level })).toEqual(['eve']);
  });

  test('heals a detective who has come forward, whom the mafia want dead', () => {
    const town = saying(new Town(SEVEN).play(), { cy: "I'm the detective. dee is clean." });
    town.skipTo('night');

    expect(targetsOf(town, 'bob', { level })).toEqual(['cy']);
    expect(targetsOf(town, 'ann', { level })).toEqual(['cy']);
  });

  test('acquits a player whom it has cleared, and checks someone new', () => {
    const town = new Town(SEVEN).play({ cy: 'dee' }).play().play({ ann: 'dee' });

    expect(actionsOf(town, 'cy', { level }).filter(({ isGuilty }) => isGuilty)).toEqual([]);
    expect(targetsOf(town.skipTo('night'), 'cy', { level })).not.toContain('dee');
  });
});

test('a bot joins the votes already cast when it knows no better', () => {
  const town = new Town(SEVEN).skipTo('accusation').answer({ bob: 'fay', cy: 'fay' });
  expect(targetsOf(town, 'dee')).toEqual(['fay']);
});

test('a detective reveals on catching a mafioso, and not for one citizen', () => {
  const claimsAfter = (check) => gistsOf(new Town(SEVEN).play({ cy: check }), 'cy');

  for (const gist of claimsAfter('gus')) {
    expect(gist).toMatchObject({ claim: 'detective', opinions: [{ target: 6, isGuilty: true }] });
  }
  expect(claimsAfter('dee').filter(({ claim }) => claim)).toEqual([]);
});

test('a mafioso whom the detective names counter-claims, and names the detective', () => {
  const town = saying(new Town(SEVEN).play(), { cy: 'I am the detective. gus is mafia.' });

  for (const gist of gistsOf(town, 'gus')) {
    expect(gist).toMatchObject({ claim: 'detective', opinions: [{ target: 2, isGuilty: true }] });
  }
});

test('the mafia sometimes pose as the detective unprovoked, and citizens never do', () => {
  const town = new Town(SEVEN).play({ ann: 'eve' }).skipTo('night').play({ ann: 'fay' });
  const bluffs = (name) => gistsOf(town, name).filter(({ claim }) => claim).length;

  expect(bluffs('ann')).toBeGreaterThan(0);
  expect(bluffs('ann')).toBeLessThan(20);
  expect(bluffs('dee')).toBe(0);
});

test('a detective who has come forward tells only the news and who is still at large', () => {
  const town = saying(new Town(SEVEN).play({ cy: 'dee' }), { cy: 'I am the cop. dee is clean.' });
  town.skipTo('night').play({ cy: 'gus' });

  for (const gist of gistsOf(town, 'cy')) {
    expect(gist).toMatchObject({ claim: 'detective', opinions: [{ target: 6, isGuilty: true }] });
  }
});

test('wording varies', () => {
  const texts = actionsOf(new Town(SEVEN).play(), 'dee').map(({ text }) => text);
  expect(new Set(texts).size).toBeGreaterThan(15);
});

describe('in the chat', () => {
  /** All that a bot says when it is asked again and again. */
  function remarksOf(town, name, { level = 'expert', chat = [] } = {}) {
    const heard = [...chat];
    for (let seed = 0; seed < 10; seed++) {
      const text = mafia.remark(seenBy(town, name, { level, chat: heard }), quickRng(seed));
      if (text !== null) heard.push({ from: town.seat(name), text });
    }
    return heard.slice(chat.length);
  }

  test.each(['easy', 'normal', 'expert'])('an accused %s bot pleads once', (level) => {
    const town = new Town(SEVEN).skipTo('accusation').play({ ann: 'bob' });
    expect(remarksOf(town, 'bob', { level })).toHaveLength(1);
  });

  test('a nurse on trial says what she is, and a mafioso does not', () => {
    const defence = (name) =>
      remarksOf(new Town(SEVEN).skipTo('accusation').play({ dee: name }), name)[0].text;

    expect(defence('bob')).toMatch('the nurse');
    expect(defence('ann')).toMatch(/the nurse|a citizen/);
  });

  test('a detective who has already spoken still exposes an impostor', () => {
    const town = new Town(SEVEN).play({ cy: 'dee' }).answer({ cy: 'Pass' });
    saying(town, { ann: "I'm the detective" });

    expect(remarksOf(town, 'cy')).toMatchObject([
      { text: expect.stringMatching(/detective.*dee/) },
    ]);
  });

  test('a bot says once why it did not vote as it spoke, in words that accuse nobody', () => {
    const remarksAfter = (votes) => {
      const town = saying(new Town(SEVEN).play(), { dee: 'I suspect eve.' });
      return remarksOf(town.play().answer(votes), 'dee').map(({ text }) => text);
    };
    const alone = remarksAfter({ dee: 'fay' });

    expect(remarksAfter({ dee: 'eve' })).toEqual([]);
    expect(alone).toEqual([expect.stringMatching(/I named eve, but .* fay/i)]);
    expect(gistOf(new Town(SEVEN), 'dee', alone[0]).opinions).toEqual([]);
  });

  test('a bot answers an accusation once, and never at night', () => {
    const chat = [{ from: 1, text: 'ann is mafia' }];

    expect(remarksOf(new Town(SEVEN).skipTo('accusation'), 'ann', { chat })).toHaveLength(1);
    expect(remarksOf(new Town(SEVEN), 'ann', { chat })).toEqual([]);
  });
});

test('thinking takes as long whatever the role, and fits a short timer', () => {
  const town = new Town(FIVE, { nightSeconds: 2 });
  const pauses = FIVE.map((_, seat) => mafia.thinking(town.view(seat), 'expert', quickRng(1)));

  expect(new Set(pauses).size).toBe(1);
  expect(pauses[0]).toBeLessThanOrEqual(1000);
});

test('an expert takes it harder than a normal bot when somebody spares a proven mafioso', () => {
  const town = new Town(SEVEN, { reveal: true }).play({ ann: 'dee' });
  const votes = [1, 2, 4, 5, 6].map((seat) => ({ seat, isGuilty: seat !== 6 }));
  const view = town.view(5);
  const players = view.players.with(0, {
    ...view.players[0],
    role: 'mafia',
    death: { cause: 'executed', day: 1 },
  });
  const seen = { ...view, players, polls: [{ kind: 'trial', day: 1, accused: 0, votes }] };
  const oddsAt = (level) => mindOf({ view: seen, level, chat: [] }, view.me, quickRng(1)).odds()[6];

  expect(oddsAt('normal')).toBeLessThan(0.7);
  expect(oddsAt('expert')).toBeGreaterThan(0.85);
});

test('on either side, experts win at least 15 points more often than easy bots', () => {
  const rates = (town, mafia) => winRates({ players: 7, matches: 30, town, mafia });

  expect(rates('expert', 'easy').town - rates('easy', 'easy').town).toBeGreaterThan(0.15);
  expect(rates('normal', 'expert').mafia - rates('normal', 'easy').mafia).toBeGreaterThan(0.15);
});
