import { findListed } from '@parlor/client';
import { isRefusal, refuse } from '@parlor/core';
import * as club from '@parlor/core/club';
import type { Facts, QueryOf, SceneView } from '@parlor/core/protocol';
import { describeNights, describePacks, describePlan } from '@parlor/core/room/night-descriptions';
import { describeDebrief, describeNotes } from '@parlor/core/room/descriptions';
import { cleanText } from '@parlor/core/text';
import { misuseOf, readSlashLine, SLASH_COMMANDS } from '@parlor/core/text-commands';
import type { LocalHandlers, TextCommand, TextQueryType } from '@parlor/core/text-commands';
import { transferSteps } from '../panes/invitation.ts';
import * as describe from './descriptions.ts';
import type { Player, Told } from './player.ts';
import { ask } from './questions.ts';

type Telling = Told | Promise<Told>;
type Handler = (args: string, player: Player) => Telling;
type Reports = {
  readonly [Type in TextQueryType]: (facts: Facts[Type], player: Player) => Telling;
};

const NO_ROOM = refuse('no-room', 'You are in no room. Try /rooms, /join NAME or /play GAME.');

/** Any other command only sends what its row of the table makes. */
const HANDLERS: LocalHandlers<'slash', Handler> = {
  help,
  quit: (_, player) => player.quit(),
  msg: (text, player) => player.deliver({ text, isChat: true }),
  send: (_, player) => player.sendHeld(),
  answer: (text, player) => player.answerNext(text),
  wait: (_, player) => player.waitForTheEnd(),
  look: inRoom(look),
  notes: inRoom(describeNotes),
  who: inRoom(describe.describeMembers),
  rules,
  options: inRoom((room, { games }) => describe.describeOptions(room, games)),
};

/** The wording of each query's answer. */
const REPORTS: Reports = {
  games: describe.describeGames,
  rooms: describe.describeListings,
  leaderboard: describe.describeLeaderboard,
  record: ({ sections }) => describeDebrief(sections),
  debrief: ({ sections }) => describeDebrief(sections),
  plan: describePlan,
  nights: describeNights,
  packs: describePacks,
  recap: ({ lines }) => lines,
  export: ({ file }, player) =>
    saveMatch(player.room?.results?.game.replace(/\W/g, '') ?? 'match', file, player),
  replay: ({ number, file }, player) => saveMatch(`match-${number}`, file, player),
  exportClub: saveClub,
  clubs: club.describeClubs,
  members: club.describeClubMembers,
  history: club.describeHistory,
  season: club.describeSeason,
  career: club.describeCareer,
  transfer: (transfer, { connection }) => transferSteps(transfer, connection),
};

/** Carries out a line that begins with `/`. */
export async function runSlashLine(line: string, player: Player): Promise<Told> {
  const read = readSlashLine(line);
  if (isRefusal(read)) return read;

  const { entry, args } = read;
  const told = await (HANDLERS[entry.name]?.(args, player) ?? send(entry, args, player));
  return isRefusal(told) && told.code === 'malformed' ? misuseOf(entry) : told;
}

function inRoom(lines: (room: SceneView, player: Player) => Telling): Handler {
  return (_, player) => (player.room ? lines(player.room, player) : NO_ROOM);
}

function send(entry: TextCommand, args: string, player: Player): Telling {
  const query = entry.query?.(args);
  if (query) return isRefusal(query) ? query : report(query.type, query, player);

  const command = entry.command?.(args);
  if (!command) throw new Error(`${entry.usage} has no handler.`);
  return isRefusal(command) ? command : player.send(command);
}

async function report<Type extends TextQueryType>(
  type: Type,
  query: QueryOf<Type>,
  player: Player,
): Promise<Told> {
  const reply = await player.ask<Type>(query);
  return isRefusal(reply) ? reply : REPORTS[type](reply, player);
}

function help(): Told {
  const lineOf = (entry: TextCommand): string => `  ${entry.usage}: ${entry.help}`;
  const entries = SLASH_COMMANDS.filter(({ name }) => name !== 'help');
  return [
    'When you are asked something, type a number or an answer. Any other line is chat.',
    ...entries.filter(({ group }) => group !== 'host').map(lineOf),
    'For the host:',
    ...entries.filter(({ group }) => group === 'host').map(lineOf),
  ];
}

async function look(room: SceneView, player: Player): Promise<Told> {
  const match = await describe.describeMatch(room, player);
  const prompt = room.prompt ? ask(room.prompt) : [];
  return [...describe.describeRoom(room, player.games), ...match, ...prompt];
}

function rules(words: string, { room, games }: Player): Told {
  const game = findListed(games, words || room?.game);
  const example = `/rules ${games[0]?.id}`;
  return game?.rules ?? refuse('unknown-game', `Name one of the /games, as in ${example}.`);
}

function saveMatch(name: string, file: unknown, player: Player): Promise<Told> {
  return save({ fileName: `parlor-${name}.json`, text: JSON.stringify(file) }, player);
}

async function saveClub(file: Facts['exportClub'], player: Player): Promise<Told> {
  const told = await save(file, player);
  return isRefusal(told) || !file.warning ? told : [...told, file.warning];
}

async function save({ fileName, text }: Facts['exportClub'], { local }: Player): Promise<Told> {
  const isCsv = fileName.endsWith('.csv');
  if (!isCsv && !fileName.endsWith('.json'))
    return refuse('not-saved', 'That is no kind of file that Parlor saves.');
  // Without a folder to save in, the file is printed, with nothing in it that a terminal acts on.
  if (!local)
    return isCsv ? text.trim().split('\r\n').map(cleanText) : [text.replace(/[^ -~]/g, escapeJson)];

  const path = await local.saveFile(fileName, text);
  return isRefusal(path) ? path : [`Saved as ${path}`];
}

function escapeJson(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
