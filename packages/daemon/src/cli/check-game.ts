import { runInNewContext } from 'node:vm';
import { isRefusal, type AnyGame } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import { cannotLoad, gameIn } from '@parlor/core/outside';
import { conformanceOf } from '@parlor/core/testing/conformance';
import type { Kit } from '@parlor/core/testing/kit';
import { counted } from '@parlor/core/text';
import { codeOf } from '@parlor/node';
import { FAILURE } from '@parlor/node/command-line';
import { explainFault, importGame } from '@parlor/node/import-game';
import type { CHECK_GAME_FLAGS } from './flags.ts';
import type { Run } from './subcommand.ts';

const CHECK_SECONDS = 120;
const NO_KIT =
  'Secrecy was not checked: the game has no kit with a disguise. If it has secrets, export one as "kit".';

export const checkGame: Run<typeof CHECK_GAME_FLAGS> = async ({
  operands: [source = ''],
  flags,
}) => {
  const module = await importGame(source);
  if (isRefusal(module)) throw new Error(cannotLoad(source, module).message);
  const game = gameIn(module, GAMES);
  if (isRefusal(game)) throw new Error(cannotLoad(source, game).message);
  const kit: Kit = flags.kit === null ? Object(module.kit) : await kitIn(flags.kit);

  const { passed, failed } = runChecks(game, kit);
  const failures = failed > 0 ? `, ${failed} failed` : '';
  console.log(`\n${game.title}: ${counted(passed, 'check')} passed${failures}.`);
  if (!kit.disguise) console.log(NO_KIT);
  return failed > 0 ? FAILURE : 0;
};

async function kitIn(source: string): Promise<Kit> {
  const module = await importGame(source);
  if (isRefusal(module)) throw new Error(`The kit ${source} cannot be loaded. ${module.message}`);
  const kit = module.kit ?? module.default;
  if (typeof kit === 'object' && kit) return kit;
  throw new Error(`${source} does not export "kit".`);
}

function runChecks(game: AnyGame, kit: Kit): { passed: number; failed: number } {
  const counts = { passed: 0, failed: 0 };
  for (const [index, [sentence, check]] of conformanceOf(game, kit).entries()) {
    const fault = faultIn(check);
    counts[fault === null ? 'passed' : 'failed']++;
    console.log(`${fault === null ? 'ok  ' : 'FAIL'}  ${sentence}`);
    if (fault === null) continue;

    console.log(fault.replaceAll(/^/gm, '        '));
    if (index > 0) continue;
    console.log('The other checks look at those matches, so they were not run.');
    break;
  }
  return counts;
}

function faultIn(check: () => void): string | null {
  try {
    // Only this can stop a loop that never ends.
    runInNewContext('check()', { check }, { timeout: CHECK_SECONDS * 1000, displayErrors: false });
    return null;
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') return explainFault(error);
    return `It had not finished after ${CHECK_SECONDS} seconds. Does a loop in the game never end?`;
  }
}
