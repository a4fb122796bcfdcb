import { MAX_ADDED_SECONDS, MAX_BOTS } from '../limits.ts';
import type { Command, Query } from '../protocol/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { firstWord } from '../text/wording.ts';
import { NIGHTS_FOR_HOSTS, NIGHTS_FOR_MEMBERS } from './nights.ts';
import { MATCH_ROWS, MODERATOR_ROWS, parseSwitch } from './match-rows.ts';
import { CLUB_HOST_ROWS, CLUB_ROWS } from './club-rows.ts';

/** TBGP has `KICK name`. The line mode and the chat have `/kick NAME`. */
export type Dialect = 'tbgp' | 'slash';

interface Wording {
  readonly name: string;
  /** One in [brackets] may be left out. */
  readonly args?: string;
  readonly help: string;
}

/** A row with neither `command` nor `query` is carried out by whatever read the line. */
export interface TextCommandRow extends Wording {
  readonly command?: (args: string) => Command | Refusal;
  readonly query?: (args: string) => Query | Refusal;
  readonly only?: Dialect;
  /** Where a released `/command` has other words. A new command needs none. */
  readonly slash?: Partial<Wording>;
}

const DEFAULT_ADDED_SECONDS = '30';

/** Every command that can be typed, in the groups and the order of the help. */
export const TEXT_COMMANDS = {
  begin: [
    { name: 'nick', args: 'name', help: 'register', only: 'tbgp' },
    { name: 'pass', args: 'password', help: 'give the password, first', only: 'tbgp' },
    {
      name: 'resume',
      args: 'token [name]',
      help: 'come back, with a new name if yours is taken',
      only: 'tbgp',
    },
    {
      name: 'listgames',
      help: 'list the games',
      query: () => ({ type: 'games' }),
      slash: { name: 'games' },
    },
    { name: 'help', args: '[command]', help: 'list the commands, or explain one' },
    {
      name: 'quit',
      help: 'leave, and close the connection',
      slash: { help: 'leave the room and exit' },
    },
  ],
  play: [
    {
      name: 'token',
      help: 'get the token for RESUME, and have your seat held if you drop',
      only: 'tbgp',
    },
    {
      name: 'transfer',
      help: 'get a code to continue on another device',
      query: () => ({ type: 'transfer' }),
    },
    {
      name: 'rooms',
      help: 'list the public rooms',
      query: () => ({ type: 'rooms' }),
      slash: { help: 'list the open rooms' },
    },
    {
      name: 'join',
      args: 'room',
      help: 'enter or create a room, and queue',
      command: (room) => ({ type: 'join', room }),
      slash: { help: 'enter or open a room, by name or code' },
    },
    {
      name: 'watch',
      args: 'room',
      help: 'enter without queueing',
      command: (room) => ({ type: 'join', room, watch: true }),
    },
    {
      name: 'quickplay',
      args: 'game',
      help: 'find a room for a game',
      command: (game) => ({ type: 'quickPlay', game: game.toLowerCase() }),
      slash: { name: 'play', help: 'join a room that plays it' },
    },
    { name: 'leave', help: 'leave the room', command: () => ({ type: 'leave' }) },
    {
      name: 'queue',
      help: 'join the lobby queue',
      command: () => ({ type: 'queue' }),
      slash: { help: 'take a place in the lobby queue' },
    },
    {
      name: 'sitout',
      help: 'leave the lobby queue, and watch',
      command: () => ({ type: 'sitOut' }),
      slash: { help: 'give up that place, and watch' },
    },
    {
      name: 'msg',
      args: 'text',
      help: 'chat',
      command: (text) => ({ type: 'say', text }),
      slash: { name: 'say', help: 'chat, even while a question is open' },
    },
    { name: 'send', help: 'send the line that was held back', only: 'slash' },
    {
      name: 'whisper',
      args: 'name text',
      help: 'speak to one player',
      command: whisper,
      slash: { name: 'w', help: 'whisper' },
    },
    {
      name: 'mute',
      args: 'name',
      help: 'stop hearing a player',
      command: (name) => ({ type: 'mute', name, muted: true }),
      slash: { help: 'stop hearing someone' },
    },
    {
      name: 'unmute',
      args: 'name',
      help: 'hear them again',
      command: (name) => ({ type: 'mute', name, muted: false }),
    },
    { name: 'txtresp', args: 'text', help: 'answer ASKTXT', only: 'tbgp' },
    { name: 'selectresp', args: 'number', help: 'answer ASKCHOICES', only: 'tbgp' },
    { name: 'answer', args: 'text', help: 'answer the next question', only: 'slash' },
    { name: 'wait', help: 'read no more input until the match ends', only: 'slash' },
    {
      name: 'look',
      help: 'see the board or the lobby, and the open prompt',
      slash: { help: 'the board, and the open question again' },
    },
    {
      name: 'who',
      help: 'see who is in the room',
      slash: { help: 'the members and their points' },
    },
    {
      name: 'rules',
      args: '[game]',
      help: "read a game's rules",
      slash: { help: 'read the rules' },
    },
    { name: 'options', help: "see the room's options", slash: { help: "the room's settings" } },
    {
      name: 'leaderboard',
      args: '[game]',
      help: "see a game's best players",
      query: (game) => ({ type: 'leaderboard', game }),
      slash: { name: 'top', args: 'game', help: 'the leaderboard' },
    },
    ...NIGHTS_FOR_MEMBERS,
    ...MATCH_ROWS,
    {
      name: 'debrief',
      help: 'see what was hidden in the last match',
      query: () => ({ type: 'debrief' }),
      slash: { help: 'what the last match hid' },
    },
    {
      name: 'export',
      help: 'get the last match as one line of JSON',
      query: () => ({ type: 'export' }),
      slash: { help: 'save the last match' },
    },
    ...CLUB_ROWS,
  ],
  host: [
    {
      name: 'startgame',
      args: '[game]',
      help: 'choose a game and start it now',
      command: (game) => ({ type: 'start', ...(game && { game: game.toLowerCase() }) }),
      slash: { name: 'start', help: 'start a match' },
    },
    {
      name: 'game',
      args: 'game',
      help: 'choose a game, which starts by its own rule',
      command: (game) => ({ type: 'chooseGame', game: game.toLowerCase() }),
      slash: { help: 'choose the game' },
    },
    {
      name: 'set',
      args: 'option value',
      help: 'set an option; switches take on and off',
      command: setOption,
      slash: { help: 'change a setting' },
    },
    { name: 'bot', args: '[count]', help: 'add bots', command: addBots },
    {
      name: 'unbot',
      args: '[name]',
      help: 'remove a bot',
      command: (name) => ({ type: 'removeBot', ...(name && { name }) }),
    },
    {
      name: 'kick',
      args: 'name',
      help: 'put a player out of the room',
      command: (name) => ({ type: 'kick', name }),
      slash: { help: 'remove someone' },
    },
    {
      name: 'host',
      args: 'name',
      help: 'make another player the host',
      command: (name) => ({ type: 'handOver', name }),
      slash: { name: 'handover', help: 'make someone else the host' },
    },
    {
      name: 'private',
      args: 'on|off',
      help: 'unlist the room, and get its invitation code',
      command: setPrivate,
      slash: { args: '', help: 'let people in by code only' },
    },
    {
      name: 'public',
      help: 'list the room again',
      command: () => setPrivate('off'),
      only: 'slash',
    },
    {
      name: 'pause',
      help: 'stop the clocks',
      command: () => ({ type: 'pause' }),
      slash: { help: 'stop the clock' },
    },
    {
      name: 'unpause',
      help: 'start them again',
      command: () => ({ type: 'unpause' }),
      slash: { name: 'resume', help: 'start it again' },
    },
    {
      name: 'addtime',
      args: 'seconds',
      help: 'give everyone more time',
      command: addTime,
      slash: { args: '[seconds]', help: 'add time' },
    },
    {
      name: 'standin',
      args: 'name',
      help: 'let a bot play for someone away',
      command: (name) => ({ type: 'standIn', name }),
    },
    ...MODERATOR_ROWS,
    { name: 'calloff', help: 'call the match off', command: () => ({ type: 'callOff' }) },
    ...NIGHTS_FOR_HOSTS,
    ...CLUB_HOST_ROWS,
  ],
} as const satisfies Record<string, readonly TextCommandRow[]>;

function whisper(args: string): Command {
  const [to, text] = firstWord(args);
  return { type: 'whisper', to, text };
}

function setOption(args: string): Command {
  const [option, value] = firstWord(args);
  return { type: 'set', option, value };
}

function setPrivate(args: string): Command | Refusal {
  const isOn = parseSwitch(args || 'on');
  return isRefusal(isOn) ? isOn : { type: 'setPrivate', private: isOn };
}

function addBots(args: string): Command | Refusal {
  const count = parseCount(args || '1', MAX_BOTS);
  return isRefusal(count) ? count : { type: 'addBots', count };
}

function addTime(args: string): Command | Refusal {
  const seconds = parseCount(args || DEFAULT_ADDED_SECONDS, MAX_ADDED_SECONDS);
  return isRefusal(seconds) ? seconds : { type: 'addTime', seconds };
}

function parseCount(text: string, max: number): number | Refusal {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= max ? count : refuse('usage', `Give a number from 1 to ${max}.`);
}
