// The commands for a player's own notes and will, and for a moderator.
import type { Command } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { firstWord } from '../text/wording.ts';
import type { TextCommandRow } from './table.ts';

const DEFAULT_MARK = 'suspect';

export const MATCH_ROWS = [
  {
    name: 'votes',
    help: "see each day's votes, and the roles in play",
    query: () => ({ type: 'record' }),
  },
  { name: 'notes', help: 'read your notes and marks' },
  {
    name: 'note',
    args: 'text',
    help: 'add a private note',
    command: (text) => ({ type: 'note', text }),
  },
  { name: 'unnote', args: 'number', help: 'erase a note', command: erase },
  { name: 'mark', args: 'name [word]', help: 'mark a player, for your own eyes', command: mark },
  {
    name: 'unmark',
    args: 'name',
    help: 'take a mark off',
    command: (name) => ({ type: 'mark', name }),
  },
  {
    name: 'will',
    args: 'text',
    help: 'write your last will',
    command: (text) => ({ type: 'will', text }),
  },
  {
    name: 'skip',
    help: 'skip to the end, once only bots play',
    command: () => ({ type: 'skip' }),
  },
] as const satisfies readonly TextCommandRow[];

export const MODERATOR_ROWS = [
  {
    name: 'moderate',
    args: 'on|off',
    help: 'give up your seat, see every role and set the pace',
    command: (args) => switched('moderate', args),
  },
  { name: 'next', help: 'as moderator, end the phase', command: () => ({ type: 'next' }) },
  {
    name: 'clocks',
    args: 'on|off',
    help: 'as moderator, let phases end by the clock, or only when you say',
    command: (args) => switched('setClocks', args),
  },
] as const satisfies readonly TextCommandRow[];

export function parseSwitch(text: string): boolean | Refusal {
  const word = text.toLowerCase();
  return word === 'on' || word === 'off' ? word === 'on' : refuse('usage', 'Give on or off.');
}

function switched(type: 'moderate' | 'setClocks', args: string): Command | Refusal {
  const on = parseSwitch(args);
  return isRefusal(on) ? on : { type, on };
}

function mark(args: string): Command {
  const [name, word] = firstWord(args);
  return { type: 'mark', name, mark: word || DEFAULT_MARK };
}

function erase(args: string): Command | Refusal {
  if (!/^\d{1,4}$/.test(args)) return refuse('usage', "Give the note's number.");
  return { type: 'erase', number: Number(args) };
}
