import { isRefusal, refuse, type AnyGame } from '@parlor/core';
import { isTransferCode, type RoomView } from '@parlor/core/protocol';
import { NOT_IN_ROOM } from '@parlor/core/room';
import { firstWord } from '@parlor/core/text';
import { arityOf, TBGP_COMMANDS } from '@parlor/core/text-commands';
import type { CommandGroup, LocalHandlers, TextCommand } from '@parlor/core/text-commands';
import type { Session } from '../../hub/contract.ts';
import type { TbgpReply } from './lines.ts';
import type { TbgpPlayer } from './player.ts';
import * as report from './reports.ts';

/** One command line, and who sent it. */
interface Call {
  readonly entry: TextCommand;
  readonly parameters: string;
  readonly player: TbgpPlayer;
  readonly games: readonly AnyGame[];
}

type Replying = TbgpReply | Promise<TbgpReply>;
type Handler = (call: Call) => Replying;

const UNREGISTERED = refuse('unregistered', 'Register first, with NICK name.');

export const COMMANDS = new Map(TBGP_COMMANDS.map((entry) => [entry.word, entry]));

/** Any other command only sends what its row of the table makes. */
const HANDLERS: LocalHandlers<'tbgp', Handler> = {
  nick: ({ player, parameters }) => player.register({ name: parameters }),
  pass: ({ player, parameters }) => player.givePassword(parameters),
  resume,
  listgames: report.gameList,
  help,
  // The conversation acts on this one itself, since it ends there.
  quit: () => ({ ok: true }),
  token: registered(token),
  join: registered(join),
  txtresp: registered((session, { player, parameters }) => player.write(session, parameters)),
  selectresp: registered((session, { player, parameters }) => player.select(session, parameters)),
  look: inRoom(look),
  notes: inRoom(report.notes),
  who: inRoom(report.who),
  rules: registered(report.rules),
  options: inRoom(report.options),
  leaderboard: registered(report.leaderboard),
  private: registered(setPrivate),
  club: registered(setClub),
};

/** Carries out one command. Null means that there is no such command. */
export function perform(
  verb: string,
  parameters: string,
  player: TbgpPlayer,
  games: readonly AnyGame[],
): Replying | null {
  const entry = COMMANDS.get(verb);
  if (!entry) return null;
  if (!player.session && entry.group !== 'begin') return UNREGISTERED;
  if (!fits(entry, parameters)) return refuse('usage', `Send it as: ${entry.usage}`);

  const handle = HANDLERS[entry.name] ?? registered(send);
  return handle({ entry, parameters, player, games });
}

function fits(entry: TextCommand, parameters: string): boolean {
  const { shown, required } = arityOf(entry);
  if (shown === 0) return parameters === '';
  return firstWord(parameters).filter(Boolean).length >= required;
}

function registered(handle: (session: Session, call: Call) => Replying): Handler {
  return (call) => (call.player.session ? handle(call.player.session, call) : UNREGISTERED);
}

function inRoom(handle: (view: RoomView, call: Call) => Replying): Handler {
  return registered(({ view }, call) => (view ? handle(view, call) : NOT_IN_ROOM));
}

function send(session: Session, { entry, parameters }: Call): Replying {
  const query = entry.query?.(parameters);
  if (query) return isRefusal(query) ? query : report.ask(session, query.type, query);

  const command = entry.command?.(parameters);
  if (!command) throw new Error(`${entry.word} has no handler.`);
  return isRefusal(command) ? command : session.run(command);
}

function help({ parameters }: Call): TbgpReply {
  if (parameters === '') {
    const notices = [
      `To begin: ${usagesIn('begin')}`,
      `To play: ${usagesIn('play')}`,
      `To host: ${usagesIn('host')}`,
      'HELP and a command explains it.',
    ];
    return { ok: true, message: [...COMMANDS.keys()].join(' '), notices };
  }
  const entry = COMMANDS.get(parameters.toUpperCase());
  return entry
    ? { ok: true, message: `${entry.usage}: ${entry.help}` }
    : refuse('usage', 'There is no such command.');
}

function usagesIn(wanted: CommandGroup): string {
  const entries = TBGP_COMMANDS.filter(({ group }) => group === wanted);
  return entries.map(({ usage }) => usage).join(', ');
}

async function token(session: Session, { player }: Call): Promise<TbgpReply> {
  const reply = await session.holdSeat();
  return isRefusal(reply) ? reply : { ok: true, message: player.token };
}

async function join(session: Session, call: Call): Promise<TbgpReply> {
  const reply = await send(session, call);
  if (!isRefusal(reply) || reply.code !== 'match-running') return reply;
  return { ...reply, message: `${reply.message} Send WATCH ${call.parameters}` };
}

function look(view: RoomView, call: Call): TbgpReply {
  call.player.repeatPrompt(view);
  return report.look(view, call);
}

async function setClub(session: Session, call: Call): Promise<TbgpReply> {
  const reply = await send(session, call);
  if (isRefusal(reply) || call.parameters.toLowerCase() !== 'on') return reply;
  return {
    ok: true,
    notices: ['A club knows its members by their tokens. Send TOKEN, and keep yours for RESUME.'],
  };
}

/** Anyone may take an absent player's name, so the player can come back under another. */
async function resume({ player, parameters }: Call): Promise<TbgpReply> {
  if (isTransferCode(parameters)) return player.register({ transfer: parameters });

  const [token, name] = firstWord(parameters);
  const reply = await player.register({ token, ...(name && { name }) });
  if (reply.ok || reply.code !== 'name-taken') return reply;
  return { ...reply, message: `${reply.message} Put a free name after your token.` };
}

async function setPrivate(session: Session, call: Call): Promise<TbgpReply> {
  const reply = await send(session, call);
  return isRefusal(reply) ? reply : { ok: true, message: session.view?.invitation ?? '' };
}
