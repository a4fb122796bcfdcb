import type { AnyGame } from '../game.ts';
import { deepFreeze, ensureJson } from '../json/strict.ts';
import { RulesFault } from '../rules-fault.ts';
import { complaintOf, RESULT_SHAPES } from './shapes.ts';

type Members = Record<string, unknown>;

/** These hold something other than the game's own functions. */
const DATA = new Set(['action', 'schema', 'options', 'choices']);

/**
 * The same game, but each of its functions either keeps the contract or throws a `RulesFault` that
 * names it. States are frozen, since a change in place would never reach the store.
 */
export function checkedGame(game: AnyGame): AnyGame {
  return withChecks(game.id, game) as AnyGame;
}

function withChecks(id: string, owner: object): Members {
  const members = membersOf(owner).map(([name, member]) => {
    if (DATA.has(name) || Array.isArray(member)) return [name, member];
    if (typeof member === 'function') return [name, checked(id, name, member.bind(owner))];
    return [name, typeof member === 'object' && member ? withChecks(id, member) : member];
  });
  return Object.fromEntries(members);
}

/** Methods of a class count too. */
function membersOf(owner: object): [string, unknown][] {
  const names = new Set<string>();
  for (let layer = owner; Object.getPrototypeOf(layer); layer = Object.getPrototypeOf(layer)) {
    for (const name of Object.getOwnPropertyNames(layer)) names.add(name);
  }
  for (const name of Object.keys(owner)) names.add(name);
  names.delete('constructor');
  return [...names].map((name) => [name, Reflect.get(owner, name)]);
}

function checked(id: string, name: string, run: (...inputs: unknown[]) => unknown): typeof run {
  return (...inputs) => {
    let result: unknown;
    try {
      if (name === 'apply') deepFreeze(inputs[0]);
      result = run(...inputs);
    } catch (error) {
      throw new RulesFault(id, `${name} ${failureOf(error)}`, error);
    }

    const complaint = complaintAbout(name, result);
    if (complaint) throw new RulesFault(id, `what ${name} returned is malformed: ${complaint}`);
    if (name === 'setup' || name === 'apply') deepFreeze(Object(result).state);
    return name === 'prompt' && result ? withChecks(id, result) : result;
  };
}

function failureOf(error: unknown): string {
  const words = error instanceof Error ? String(error) : JSON.stringify(error);
  const isMutation = /read.only|not extensible|Cannot delete property/.test(words);
  return isMutation ? `mutated what it was given; make a copy instead. ${words}` : `threw ${words}`;
}

function complaintAbout(name: string, result: unknown): string | null {
  if (result instanceof Promise) {
    // Left alone, a rejection would end the process.
    result.catch(() => {});
    return 'it is a promise, and rules cannot be async';
  }
  const shape = RESULT_SHAPES[name];
  return shape ? (complaintOf(shape, result) ?? jsonComplaint(name, result)) : null;
}

function jsonComplaint(name: string, result: unknown): string | null {
  // A deadline may be Infinity, and a prompt holds a function.
  if (name === 'status' || name === 'prompt' || result === undefined) return null;
  try {
    ensureJson(result, name);
    return null;
  } catch (error) {
    return error instanceof RangeError
      ? 'it holds itself, which JSON cannot'
      : String(Object(error).message);
  }
}
