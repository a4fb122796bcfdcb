import { CLUB_EXPORTS, MEMBER_CHANGES, type Command, type QueryOf } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { firstWord, listed } from '../text/wording.ts';
import type { TextCommandRow } from './table.ts';

export const CLUB_ROWS = [
  { name: 'clubs', help: 'list your clubs', query: () => ({ type: 'clubs' }) },
  { name: 'members', help: "list the club's members", query: () => ({ type: 'members' }) },
  { name: 'history', args: '[page]', help: "list the club's past matches", query: history },
  { name: 'replay', args: 'number', help: 'export a match from the history', query: replay },
  { name: 'season', args: '[number]', help: "see the club's table", query: season },
  {
    name: 'record',
    args: '[name]',
    help: "see a member's record, by game and by rival",
    query: (name) => ({ type: 'career', ...(name && { name }) }),
  },
  {
    name: 'clubexport',
    args: 'season|history|json',
    help: 'get the season or the history as CSV, or the whole club',
    query: exportClub,
  },
  { name: 'leaveclub', help: 'give up your membership', command: () => ({ type: 'leaveClub' }) },
] as const satisfies readonly TextCommandRow[];

export const CLUB_HOST_ROWS = [
  { name: 'club', args: 'on|off', help: 'make the room last, as a club', command: setClub },
  {
    name: 'member',
    args: 'change name',
    help: `change a member: ${listed(MEMBER_CHANGES, 'or')}`,
    command: changeMember,
  },
  {
    name: 'merge',
    args: 'old new',
    help: 'give a member who lost their token their place back',
    command: mergeMember,
  },
  {
    name: 'endseason',
    help: 'crown a champion, and begin a new season',
    command: () => ({ type: 'endSeason' }),
  },
] as const satisfies readonly TextCommandRow[];

function parseNumber(text: string): number | Refusal {
  const digits = /^#?0*([1-9]\d{0,8})$/.exec(text)?.[1];
  return digits ? Number(digits) : refuse('usage', 'Give a number from 1 up.');
}

function history(args: string): QueryOf<'history'> | Refusal {
  const page = parseNumber(args || '1');
  return isRefusal(page) ? page : { type: 'history', page };
}

function replay(args: string): QueryOf<'replay'> | Refusal {
  const number = parseNumber(args);
  return isRefusal(number) ? number : { type: 'replay', number };
}

function season(args: string): QueryOf<'season'> | Refusal {
  if (args === '') return { type: 'season' };
  const number = parseNumber(args);
  return isRefusal(number) ? number : { type: 'season', number };
}

function oneOf<Word extends string>(words: readonly Word[], typed: string): Word | Refusal {
  const word = words.find((known) => known === typed.toLowerCase().replace('-', ''));
  return word ?? refuse('usage', `Give ${listed(words, 'or')}.`);
}

function exportClub(args: string): QueryOf<'exportClub'> | Refusal {
  const what = oneOf(CLUB_EXPORTS, args);
  return isRefusal(what) ? what : { type: 'exportClub', what };
}

function setClub(args: string): Command | Refusal {
  if (/^off\s+confirm$/i.test(args)) return { type: 'setClub', on: false, confirmed: true };
  const word = oneOf(['on', 'off'], args);
  return isRefusal(word) ? word : { type: 'setClub', on: word === 'on' };
}

function changeMember(args: string): Command | Refusal {
  const [word, name] = firstWord(args);
  const change = oneOf(MEMBER_CHANGES, word);
  return isRefusal(change) ? change : { type: 'changeMember', change, name };
}

function mergeMember(args: string): Command {
  const [name, into] = firstWord(args);
  return { type: 'mergeMember', name, into };
}
