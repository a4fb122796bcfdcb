import { KEYS } from '../../packages/tui/e2e/testing/pty.ts';
import type { Frame, Shot } from './shot.ts';
import { film, Spoilt, type Take } from './take.ts';

const SPEED = 2;

/** Long enough for most of the bots to vote before Ann does. */
const OTHERS_VOTE_SECONDS = 4;

export interface MafiaScene {
  readonly frames: readonly Frame[];
  /** The town in the middle of a vote. */
  readonly still: Shot;
}

/** From the menu through a night, the statements and a vote, to the first trial. */
export function filmMafia(): Promise<MafiaScene> {
  return film([`--speed=${SPEED}`], async (take) => {
    await leaveTheMenu(take);
    await passTheNight(take);
    await makeAStatement(take);
    const still = await accuse(take);
    await judge(take);
    return { frames: take.frames, still };
  });
}

async function leaveTheMenu(take: Take): Promise<void> {
  await take.skip(() => /Play with bots/.test(take.pty.text));
  await take.linger(1.6);
  await take.press(KEYS.enter);
  await take.hold(1.2);
  await take.press(KEYS.enter);
}

async function passTheNight(take: Take): Promise<void> {
  await take.skip(() => take.isIn(/GameNight 1/) && /Your Role/.test(take.pty.text));
  if (/Your Role: Citizen/.test(take.pty.text)) throw new Spoilt('Ann has nothing to do at night.');
  await take.linger(2.2);

  await take.skip(() => take.isMyTurn);
  await take.press('2');
  await take.hold(0.8);
  await take.press(KEYS.enter);
  await take.roll(0.5, () => !take.isIn(/GameNight/));
}

async function makeAStatement(take: Take): Promise<void> {
  const isDead = (): boolean => /You are dead/.test(take.pty.text);
  await take.linger(1.4);
  await take.skip(() => take.isMyTurn || isDead());
  if (isDead()) throw new Spoilt('Ann was killed in the night.');

  await take.write('I was asleep all night. Honest!', 1.8);
  await take.hold(0.3);
  await take.press(KEYS.enter);
  await take.roll(1.6, () => !take.isIn(/Statements/));
}

async function accuse(take: Take): Promise<Shot> {
  await take.skip(() => take.isMyTurn);
  await take.hold(0.6);
  await take.press('1');
  await take.linger(1.8, OTHERS_VOTE_SECONDS);
  const still = await take.hold(0.8);
  await take.press(KEYS.enter);
  await take.skip(() => !take.isIn(/Accusation/));
  return still;
}

async function judge(take: Take): Promise<void> {
  if (!take.isIn(/Trial/)) throw new Spoilt('The vote put nobody on trial.');
  await take.linger(1);
  await take.skip(() => take.isMyTurn || !take.isIn(/Trial/));
  if (!take.isIn(/Trial/)) throw new Spoilt('Ann is on trial.');

  await take.press('y');
  await take.hold(0.5);
  await take.press(KEYS.enter);
  await take.roll(0.8, () => !take.isIn(/Trial/));
  await take.linger(1.6, 3);
}
