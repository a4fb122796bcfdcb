import { isRefusal, MAX_BOTS, MAX_PLAYLIST_LENGTH, refuse } from '@parlor/core';
import type { AnyGame, Refusal } from '@parlor/core';
import type { Command } from '@parlor/core/protocol';
import { firstWord } from '@parlor/core/text';
import type { Session } from '../../hub/contract.ts';
import type { Outcome } from './lines.ts';
import type { Player } from './player.ts';
import * as report from './reports.ts';
import { inRoom, named, runs, UNNAMED, type Action, type Call } from './action.ts';

const MAX_ADDED_SECONDS = 600;

/** `usage` is the command's word and its parameters; one in [brackets] may be left out. */
type Row = readonly [usage: string, help: string, action: Action];

/** These work before NICK. */
const OPENING: readonly Row[] = [
  ['NICK name', 'register', (call) => call.player.register({ name: call.parameters })],
  [
    'PASS password',
    'give the password, first',
    (call) => call.player.givePassword(call.parameters),
  ],
  ['RESUME token', 'come back', (call) => call.player.register({ token: call.parameters })],
  ['LISTGAMES', 'list the games', report.gameList],
  ['HELP [command]', 'list the commands, or explain one', help],
  // The conversation acts on this one itself, since it ends there.
  ['QUIT', 'leave, and close the connection', () => ({ ok: true })],
];

const PLAYING: readonly Row[] = [
  ['TOKEN', 'get the token for RESUME, and have your seat held if you drop', named(token)],
  ['ROOMS', 'list the public rooms', named(report.rooms)],
  ['JOIN room', 'enter or create a room, and queue', named(join)],
  ['WATCH room', 'enter without queueing', runs((room) => ({ type: 'join', room, watch: true }))],
  ['QUICKPLAY game', 'find a room for a game', runs(withGame('quickPlay'))],
  ['LEAVE', 'leave the room', runs(() => ({ type: 'leave' }))],
  ['QUEUE', 'join the lobby queue', runs(() => ({ type: 'queue' }))],
  ['SITOUT', 'leave the lobby queue, and watch', runs(() => ({ type: 'sitOut' }))],
  ['MSG text', 'chat', runs((text) => ({ type: 'say', text }))],
  ['WHISPER name text', 'speak to one player', runs(whisper)],
  ['MUTE name', 'stop hearing a player', runs((name) => ({ type: 'mute', name, muted: true }))],
  ['UNMUTE name', 'hear them again', runs((name) => ({ type: 'mute', name, muted: false }))],
  ['TXTRESP text', 'answer ASKTXT', named(write)],
  ['SELECTRESP number', 'answer ASKCHOICES', named(select)],
  ['LOOK', 'see the board or the lobby, and the open prompt', inRoom(report.look)],
  ['WHO', 'see who is in the room', inRoom(report.who)],
  ['RULES [game]', "read a game's rules", named(report.rules)],
  ['OPTIONS', "see the room's options", inRoom(report.options)],
  ['LEADERBOARD [game]', "see a game's best players", named(report.leaderboard)],
  ['DEBRIEF', 'see what was hidden in the last match', named(report.debrief)],
  ['EXPORT', 'get the last match as one line of JSON', named(report.matchFile)],
];

const HOSTING: readonly Row[] = [
  ['STARTGAME [game]', 'choose a game and start it now', runs(start)],
  ['GAME game', 'choose a game, which starts by its own rule', runs(withGame('chooseGame'))],
  ['SET option value', 'set an option; switches take on and off', runs(set)],
  ['BOT [count]', 'add bots', runs(addBots)],
  ['UNBOT [name]', 'remove a bot', runs((name) => ({ type: 'removeBot', ...(name && { name }) }))],
  ['KICK name', 'put a player out of the room', runs((name) => ({ type: 'kick', name }))],
  ['HOST name', 'make another player the host', runs((name) => ({ type: 'handOver', name }))],
  ['PRIVATE on|off', 'unlist the room, and get its invitation code', named(setPrivate)],
  ['PAUSE', 'stop the clocks', runs(() => ({ type: 'pause' }))],
  ['UNPAUSE', 'start them again', runs(() => ({ type: 'unpause' }))],
  ['ADDTIME seconds', 'give everyone more time', runs(addTime)],
  ['STANDIN name', 'let a bot play for someone away', runs((name) => ({ type: 'standIn', name }))],
  ['CALLOFF', 'call the match off', runs(() => ({ type: 'callOff' }))],
  ['NIGHT games', 'plan a game night: NIGHT bluffer mafia', runs(planNight)],
  ['ENDNIGHT', 'end the game night', runs(() => ({ type: 'endNight' }))],
];

/** Every command by its word. HELP is made from the same table. */
export const COMMANDS: ReadonlyMap<string, Row> = new Map(
  [...OPENING, ...PLAYING, ...HOSTING].map((row) => [firstWord(row[0])[0], row]),
);

/** Carries out one command. Null means that there is no such command. */
export function perform(
  verb: string,
  parameters: string,
  player: Player,
  games: readonly AnyGame[],
): Outcome | Promise<Outcome> | null {
  const row = COMMANDS.get(verb);
  if (!row) return null;
  if (!player.session && !OPENING.includes(row)) return UNNAMED;

  const [usage, , action] = row;
  if (!fits(usage, parameters)) return refuse('usage', `Send it as: ${usage}`);
  return action({ parameters, player, games });
}

function fits(usage: string, parameters: string): boolean {
  const wanted = usage.split(' ').slice(1);
  if (wanted.length === 0) return parameters === '';

  const required = wanted.filter((word) => !word.startsWith('['));
  return firstWord(parameters).filter(Boolean).length >= required.length;
}

function help({ parameters }: Call): Outcome {
  if (parameters === '') {
    const usages = (rows: readonly Row[]): string => rows.map(([usage]) => usage).join(', ');
    const notices = [
      `To begin: ${usages(OPENING)}`,
      `To play: ${usages(PLAYING)}`,
      `To host: ${usages(HOSTING)}`,
      'HELP and a command explains it.',
    ];
    return { ok: true, message: [...COMMANDS.keys()].join(' '), notices };
  }
  const row = COMMANDS.get(parameters.toUpperCase());
  return row
    ? { ok: true, message: `${row[0]}: ${row[1]}` }
    : refuse('usage', 'There is no such command.');
}

async function token(session: Session, { player }: Call): Promise<Outcome> {
  const reply = await session.holdSeat();
  return isRefusal(reply) ? reply : { ok: true, message: player.token };
}

async function join(session: Session, { parameters: room }: Call): Promise<Outcome> {
  const reply = await session.run({ type: 'join', room });
  if (!isRefusal(reply) || reply.code !== 'match-running') return reply;
  return { ...reply, message: `${reply.message} Send WATCH ${room}` };
}

function write(session: Session, { player, parameters }: Call): ReturnType<Action> {
  return player.write(session, parameters);
}

function select(session: Session, { player, parameters }: Call): ReturnType<Action> {
  return player.select(session, parameters);
}

async function setPrivate(session: Session, { parameters }: Call): Promise<Outcome> {
  const word = parameters.toLowerCase();
  if (word !== 'on' && word !== 'off') return refuse('usage', 'Give on or off.');

  const reply = await session.run({ type: 'setPrivate', private: word === 'on' });
  return isRefusal(reply) ? reply : { ok: true, message: session.view?.invitation ?? '' };
}

function withGame(type: 'quickPlay' | 'chooseGame'): (game: string) => Command {
  return (game) => ({ type, game: game.toLowerCase() });
}

function start(game: string): Command {
  return { type: 'start', ...(game && { game: game.toLowerCase() }) };
}

function whisper(parameters: string): Command {
  const [to, text] = firstWord(parameters);
  return { type: 'whisper', to, text };
}

function set(parameters: string): Command {
  const [option, value] = firstWord(parameters);
  return { type: 'set', option, value };
}

function addBots(parameters: string): Command | Refusal {
  const count = parseCount(parameters || '1', MAX_BOTS);
  return isRefusal(count) ? count : { type: 'addBots', count };
}

function addTime(parameters: string): Command | Refusal {
  const seconds = parseCount(parameters, MAX_ADDED_SECONDS);
  return isRefusal(seconds) ? seconds : { type: 'addTime', seconds };
}

function planNight(parameters: string): Command | Refusal {
  const games = parameters.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (games.length > 0 && games.length <= MAX_PLAYLIST_LENGTH) return { type: 'planNight', games };
  return refuse('usage', `Name 1 to ${MAX_PLAYLIST_LENGTH} games.`);
}

function parseCount(text: string, max: number): number | Refusal {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= max ? count : refuse('usage', `Give a number from 1 to ${max}.`);
}
