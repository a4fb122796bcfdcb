import { describe, expect, test } from '@jest/globals';
import { ROLES } from '@parlor/core/games/mafia';
import { screens } from '../../testing/open-app.tsx';
import {
  allChoose,
  AWKWARD_NAMES,
  boardFor,
  lobbyOf,
  holdersOf,
  matchOf,
  must,
  namesIn,
} from '../../testing/rooms.ts';
import { HUGE, LARGE, SMALL } from '../../testing/screen.ts';

const { openApp } = screens();

const PHASES = ['night', 'dawn', 'accusation', 'trial', 'verdict', 'end'];

/** The mafia kill a citizen, and the town executes one mafioso and then the other. */
function playedTo(phase, players = 7) {
  const room = matchOf('mafia', players);
  must(room.join('zoe', { watches: true }));
  const [mafia, partner, third] = holdersOf(room, 'mafia');
  const [citizen, dead] = holdersOf(room, 'citizen');
  const [nurse] = holdersOf(room, 'nurse');
  const [detective] = holdersOf(room, 'detective');

  function day(accused) {
    allChoose(room, ['Pass']);
    allChoose(room, [accused]);
    allChoose(room, ['Yes']);
  }
  const steps = {
    night: () => must(room.choose(partner, dead)),
    dawn() {
      must(room.choose(detective, partner));
      allChoose(room, [dead], [nurse]);
      must(room.choose(nurse, nurse));
      must(room.write(partner, 'I slept like a baby, and I suspect the quiet ones'));
    },
    accusation() {
      allChoose(room, ['Pass']);
      allChoose(room, [partner, citizen], [mafia, citizen]);
    },
    trial() {
      allChoose(room, [partner]);
      must(room.choose(detective, 'Yes'));
      must(room.choose(mafia, 'No'));
    },
    verdict: () => allChoose(room, ['Yes']),
    end() {
      for (const accused of [third, mafia].filter(Boolean)) {
        allChoose(room, [nurse]);
        day(accused);
      }
    },
  };
  for (const step of PHASES.slice(0, PHASES.indexOf(phase) + 1)) if (step !== 'end') steps[step]();
  // Results are shown only to someone who saw the match end.
  const finish = () => phase === 'end' && steps.end();
  return { finish, room, mafia, partner, citizen, dead, nurse, detective, spectator: 'zoe' };
}

describe.each(PHASES)('Mafia at the %s', (phase) => {
  const viewers = ['mafia', 'nurse', 'detective', 'citizen', 'dead', 'spectator'];

  test.each(viewers.filter((viewer) => phase !== 'night' || viewer !== 'dead'))(
    'as the %s',
    async (viewer) => {
      const town = playedTo(phase);
      const screen = await openApp(town.room, town[viewer]);
      await screen.after(town.finish);
      expect(await screen.atBothSizes()).toMatchSnapshot();
    },
  );

  test('fits twelve long names in any script, at every size', async () => {
    const { room, detective, finish } = playedTo(phase, AWKWARD_NAMES);
    const screen = await openApp(room, detective);
    await screen.after(finish);
    for (const size of [SMALL, { columns: 99, rows: 31 }, LARGE, HUGE]) {
      await screen.resize(size);
      expect(screen.text).toContain('Wolfe');
    }
  });
});

test.each(['godfather', 'framer', 'blocker', 'bodyguard', 'vigilante', 'mason', 'mayor', 'jester'])(
  'the %s is shown their role on the first night',
  async (role) => {
    const room = matchOf('mafia', 9, { [role]: role === 'mason' ? 2 : 1 });
    const screen = await openApp(room, holdersOf(room, role)[0]);
    expect(screen.text).toContain(`Your Role: ${ROLES[role].name}`);
    expect(await screen.atBothSizes()).toMatchSnapshot();
  },
);

test.each(['dawn', 'accusation'])('twelve long names at the %s', async (phase) => {
  const { room, detective } = playedTo(phase, AWKWARD_NAMES);
  expect(await (await openApp(room, detective)).atBothSizes()).toMatchSnapshot();
});

test('a huge screen has statements on the cards, and the story so far', async () => {
  const { room, citizen, dead, partner } = playedTo('dawn');
  const screen = await openApp(room, citizen, { size: HUGE });
  expect(screen.text).toContain('“I slept like a baby');

  await screen.after(() => ['Pass', partner, 'Yes'].forEach((label) => allChoose(room, [label])));
  expect(screen.text).toMatch(new RegExp(`Night 1 +${dead} killed .+ Day 1 +${partner} executed`));
});

test('a revote is among those who tied', async () => {
  const { room, mafia, citizen, nurse, detective, partner } = playedTo('dawn');
  allChoose(room, ['Pass']);
  must(room.choose(mafia, citizen));
  must(room.choose(nurse, partner));
  allChoose(room, ['Abstain']);
  expect(await (await openApp(room, detective)).atBothSizes()).toMatchSnapshot();
});

test.each([SMALL, LARGE])(
  'a click on the board marks a target, and a second votes ($columns wide)',
  async (size) => {
    const { room, citizen, nurse } = playedTo('accusation');
    const screen = await openApp(room, citizen, { size });
    const lines = screen.text.split('\n').map((line) => line.slice(0, size.columns * 0.6));
    const row = lines.findIndex((line) => new RegExp(`[│─] +${nurse} `).test(line));
    const target = { row, column: lines[row].indexOf(` ${nurse} `) + 1 };

    await screen.click(target);
    expect(screen.text).toContain(`Enter confirms: ${nurse}`);
    expect(screen.connection.sent).toEqual([]);
    await screen.click(target);
    expect(room.heard(citizen)).toContain(`You voted for ${nurse}`);
  },
);

describe("with the streamer's switch", () => {
  const preferences = { streamer: true };

  test('the night looks the same whichever role was dealt', async () => {
    const byRole = new Map();
    for (let seed = 1; byRole.size < 4; seed++) {
      const room = lobbyOf(7, seed);
      must(room.command('ann', { type: 'start', game: 'mafia' }));
      const { role } = boardFor(room, 'ann').me;
      if (byRole.has(role)) continue;

      allChoose(room, [], ['gus']);
      must(room.command(holdersOf(room, 'mafia')[0], { type: 'say', text: 'the nurse is next' }));
      const screen = await openApp(room, 'ann', { preferences, size: LARGE });
      byRole.set(role, screen.text.replace(/[\da-f]{12,}/g, 'hash'));
    }
    expect(new Set(byRole.values()).size).toBe(1);
  });

  test.each(['mafia', 'detective'])(
    'by day the %s sees no role beside any name',
    async (viewer) => {
      const town = playedTo('accusation');
      const screen = await openApp(town.room, town[viewer], { preferences, size: LARGE });
      const lines = screen.text.split('\n').slice(1);
      const telling = lines.filter((line) => /Mafia|Detective|chose to/.test(line));
      expect(telling.filter((line) => !/The game is Mafia|2 Mafia, 1 Nurse/.test(line))).toEqual(
        [],
      );
    },
  );

  test('no role of any kind shows in the chat', () => {
    const roles = {
      godfather: 1,
      framer: 1,
      mafia: 1,
      mason: 2,
      blocker: 1,
      vigilante: 1,
      bodyguard: 1,
      mayor: 1,
      jester: 1,
    };
    const room = matchOf('mafia', 12, roles);
    must(room.join('zoe', { watches: true }));
    allChoose(room, []);

    const open = room.heard('zoe');
    for (const name of namesIn(room)) {
      const lines = room
        .lines(name)
        .slice(room.heard(name).findIndex((text) => text.startsWith('Your Role')));
      const shown = lines.filter((line) => !line.isSecret).map(({ text }) => text);
      expect(shown.filter((text) => !open.includes(text))).toEqual(['Night 1 begins']);
    }
  });

  test('through whole matches, it lets by only the private notices that any role gets', () => {
    const letBy = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const room = lobbyOf(12, seed);
      must(room.join('zoe', { watches: true }));
      must(room.command('ann', { type: 'chooseGame', game: 'mafia' }));
      must(room.command('ann', { type: 'set', option: 'preset', value: 'chaos' }));
      must(room.command('ann', { type: 'start' }));
      const names = namesIn(room);
      while (room.room.running) allChoose(room, ['Yes', 'Watch']);

      const open = room.heard('zoe');
      for (const name of names) {
        const dealt = room.heard(name).findIndex((text) => text.startsWith('Your Role'));
        for (const line of room.lines(name).slice(dealt))
          if (!open.includes(line.text) && !line.isSecret) letBy.add(line.text);
      }
    }
    const kinds = new Set([...letBy].map((text) => text.replace(/^You voted .*/, 'You voted')));
    expect(kinds).toEqual(
      new Set(['You voted', 'Defend yourself in the chat while the others vote']),
    );
  });

  test('a key shows the role until the phase ends', async () => {
    const { room, detective } = playedTo('night');
    const screen = await openApp(room, detective, { preferences });
    expect(await screen.atBothSizes()).toMatchSnapshot();

    await screen.type('<f2>');
    expect(screen.text).toContain('Your Role: Detective');
    await screen.after(() => allChoose(room, []));
    expect(screen.text).not.toContain('Your Role');
  });
});

test('0 abstains, however many names there are', async () => {
  const { room, citizen } = playedTo('accusation');
  const screen = await openApp(room, citizen);
  await screen.type('0<enter>');
  expect(screen.connection.sent).toMatchObject([{ type: 'choose', choice: 'abstain' }]);
});

test('a player whom the detective checks twice is named once', async () => {
  const { room, detective, partner, nurse, citizen } = playedTo('dawn');
  allChoose(room, ['Pass']);
  allChoose(room, ['Abstain']);
  must(room.choose(detective, partner));
  allChoose(room, [citizen, nurse]);
  const screen = await openApp(room, detective, { size: HUGE });
  expect(screen.text).toMatch(new RegExp(`You know: ${partner} Mafia +│`));
});
