import { findListed } from '@parlor/client';
import { isRefusal, refuse } from '@parlor/core';
import type { Command, Facts, SceneView } from '@parlor/core/protocol';
import { describeDebrief, recapOf } from '@parlor/core/room';
import { firstWord } from '@parlor/core/text';
import * as describe from './descriptions.ts';
import type { Player, Told } from './player.ts';
import { ask } from './questions.ts';
import { asks, sends, shows, type SlashCommand } from './slash-command.ts';

function whisper(words: string): Command {
  const [to, text] = firstWord(words);
  return { type: 'whisper', to, text };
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

function recap({ name, night }: SceneView, { games }: Player): Told {
  return night ? recapOf(name, night, games) : refuse('no-night', 'No game night is planned.');
}

async function save({ file }: Facts['export'], { local, room }: Player): Promise<Told> {
  const json = JSON.stringify(file);
  // Without a folder to save in, the file is printed, with all that a terminal acts on escaped.
  if (!local) return [json.replace(/[^ -~]/g, escapeJson)];

  const game = room?.results?.game.replace(/\W/g, '') ?? 'match';
  const path = await local.saveFile(`parlor-${game}.json`, json);
  return isRefusal(path) ? path : [`Saved as ${path}`];
}

function escapeJson(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export const PLAYER_COMMANDS: readonly SlashCommand[] = [
  { usage: 'quit', help: 'leave the room and exit', run: (_, player) => player.quit() },
  {
    usage: 'games',
    help: 'list the games',
    run: asks<'games'>(() => ({ type: 'games' }), describe.describeGames),
  },
  { usage: 'rules [GAME]', help: 'read the rules', run: rules },
  {
    usage: 'rooms',
    help: 'list the open rooms',
    run: asks<'rooms'>(() => ({ type: 'rooms' }), describe.describeListings),
  },
  {
    usage: 'play GAME',
    help: 'join a room that plays it',
    run: sends((game) => ({ type: 'quickPlay', game })),
  },
  {
    usage: 'join ROOM',
    help: 'enter or open a room, by name or code',
    run: sends((room) => ({ type: 'join', room })),
  },
  {
    usage: 'watch ROOM',
    help: 'enter without queueing',
    run: sends((room) => ({ type: 'join', room, watch: true })),
  },
  { usage: 'leave', help: 'leave the room', run: sends(() => ({ type: 'leave' })) },
  { usage: 'look', help: 'the board, and the open question again', run: shows(look) },
  { usage: 'who', help: 'the members and their points', run: shows(describe.describeMembers) },
  {
    usage: 'say TEXT',
    help: 'chat, even while a question is open',
    run: (text, player) => player.deliver({ text, isChat: true }),
  },
  {
    usage: 'send',
    help: 'send the line that was held back',
    run: (_, player) => player.sendHeld(),
  },
  { usage: 'w NAME TEXT', help: 'whisper', run: sends(whisper) },
  {
    usage: 'mute NAME',
    help: 'stop hearing someone',
    run: sends((name) => ({ type: 'mute', name, muted: true })),
  },
  {
    usage: 'unmute NAME',
    help: 'hear them again',
    run: sends((name) => ({ type: 'mute', name, muted: false })),
  },
  {
    usage: 'queue',
    help: 'take a place in the lobby queue',
    run: sends(() => ({ type: 'queue' })),
  },
  {
    usage: 'sitout',
    help: 'give up that place, and watch',
    run: sends(() => ({ type: 'sitOut' })),
  },
  {
    usage: 'answer TEXT',
    help: 'answer the next question',
    run: (text, player) => player.answerNext(text),
  },
  {
    usage: 'wait',
    help: 'read no more input until the match ends',
    run: (_, player) => player.waitForTheEnd(),
  },
  {
    usage: 'debrief',
    help: 'what the last match hid',
    run: asks<'debrief'>(
      () => ({ type: 'debrief' }),
      ({ sections }) => describeDebrief(sections),
    ),
  },
  {
    usage: 'export',
    help: 'save the last match',
    run: asks<'export'>(() => ({ type: 'export' }), save),
  },
  {
    usage: 'top GAME',
    help: 'the leaderboard',
    run: asks<'leaderboard'>(
      (game) => ({ type: 'leaderboard', game }),
      describe.describeLeaderboard,
    ),
  },
  { usage: 'recap', help: "the night's standings", run: shows(recap) },
  {
    usage: 'options',
    help: "the room's settings",
    run: shows((room, { games }) => describe.describeOptions(room, games)),
  },
];
