// The only ways from a room to what one member may know. What members have in common is the same
// objects for all, so that comparing their views costs little.
import { clubViewOf } from '../club/club.ts';
import type { AnyGame } from '../game.ts';
import { fullPromptViewOf, promptViewOf, type Prompt } from '../prompt.ts';
import type { GameNight, MatchView, PlayerId, Preview } from '../protocol/index.ts';
import { isGuest } from '../protocol/index.ts';
import type { RoomView, SceneMatch, SceneView } from '../protocol/index.ts';
import { isRefusal } from '../refusal.ts';
import { sceneOf } from '../scene/index.ts';
import type { Seat } from '../step.ts';
import { matchPrompt, playAgainPrompt, spectatorPrompt } from './answers.ts';
import { audienceOf, heardBy, isSecretVoice, voiceOf } from './chat.ts';
import { chosenGame, gameOf, optionsFor, setUpFor } from './look-ups.ts';
import { withMarks } from './notes.ts';
import type { AddressedLine } from './room-step.ts';
import { seatOf, type Room, type RoomMatch } from './room.ts';
import { areOnlyBotsPlaying } from './skip.ts';
import { upgradeRoom } from './upgrade.ts';

const NOBODY: readonly PlayerId[] = [];
const NO_MEMBER: PlayerId = '';
const NO_SCORES: SceneMatch['scores'] = [];

/** Gives a member's view, and null for anyone else. */
export type Viewer<View> = (id: PlayerId) => View | null;

/** Views with the game's raw board, for protocol 1 and TBGP. */
export function viewerOf(stored: Room, games: readonly AnyGame[]): Viewer<RoomView> {
  const room = upgradeRoom(stored, games);
  const options = optionsOf(room, games);
  const night = room.night && plainNight(room.night);
  const matchFor = matchViewer(room, games);

  return (id) => {
    if (!room.members[id]) return null;

    const match = matchFor(id);
    const prompt = promptFor(room, id, match, games);
    const view = viewOf(room, id, {
      options,
      match,
      prompt: prompt && promptViewOf(prompt),
      heardBy: heardBy(voiceOf(room, id, games)),
    });
    return Object.assign(view, { night });
  };
}

/** Protocol 1 gains no field, so it lacks those that TBGP puts into words. */
export function forProtocol1(view: RoomView): RoomView {
  if (!view.moderator && !view.notes && !view.match?.canSkip) return view;

  const { moderator: _moderator, notes: _notes, ...released } = view;
  if (!view.match?.canSkip) return released;
  const { canSkip: _canSkip, ...match } = view.match;
  return { ...released, match };
}

/** Views with the game's scene, for protocol 2. */
export function sceneViewerOf(stored: Room, games: readonly AnyGame[]): Viewer<SceneView> {
  const room = upgradeRoom(stored, games);
  const options = optionsOf(room, games);
  const { table, preview } = setUpOf(room, games);
  const matchFor = matchViewer(room, games);
  const lastNight = lastNightOf(room);
  let publicScene: SceneMatch | undefined;

  function withScene(match: MatchView, id: PlayerId): SceneMatch {
    const isPublic = match.seat === null && id !== room.moderator?.id;
    const shown = isPublic
      ? (publicScene ??= sceneMatchOf(room, match, games))
      : sceneMatchOf(room, match, games);
    const notes = notesOf(room, id);
    return notes && !match.isOver ? { ...shown, scene: withMarks(shown.scene, notes) } : shown;
  }

  return (id) => {
    if (!room.members[id]) return null;

    const match = matchFor(id);
    const prompt = promptFor(room, id, match, games);
    const voice = voiceOf(room, id, games);
    const view = viewOf(room, id, {
      options,
      match: match && withScene(match, id),
      prompt: prompt && fullPromptViewOf(prompt),
      heardBy: heardBy(voice),
    });
    return Object.assign(
      view,
      {
        table,
        preview,
        isChannelSecret: isSecretVoice(voice),
        audience: audienceOf(room, voice),
      },
      !isGuest(room, id) && lastNight,
      room.club && { club: clubViewOf(room, id) },
    );
  };
}

/** A spectator's view for a shared screen, which is no member, is asked nothing and cannot speak. */
export function stageViewOf(stored: Room, games: readonly AnyGame[]): SceneView {
  const room = upgradeRoom(stored, games);
  const match = matchViewer(room, games)(NO_MEMBER);
  const view = viewOf(room, NO_MEMBER, {
    options: optionsOf(room, games),
    match: match && sceneMatchOf(room, match, games),
    prompt: null,
    heardBy: null,
  });
  return { ...view, ...setUpOf(room, games), isChannelSecret: false, audience: '' };
}

/** Whether a line is for the whole room. Open chat is, even if someone has muted its speaker. */
export function isPublicLine({ to, line }: AddressedLine): boolean {
  return line.kind === 'chat' ? line.channel === undefined : to === 'everyone';
}

function viewOf<Match extends MatchView>(
  room: Room,
  id: PlayerId,
  own: Pick<RoomView, 'options' | 'prompt' | 'heardBy'> & { readonly match: Match | null },
): Omit<RoomView, 'match'> & { match: Match | null } {
  const notes = notesOf(room, id);
  return {
    name: room.name,
    invitation: room.invitation,
    host: room.host,
    isInformal: room.isInformal,
    members: room.members,
    game: room.game,
    options: own.options,
    clock: room.clock,
    countdown: room.countdown,
    match: own.match,
    results: room.results,
    night: room.night,
    prompt: own.prompt,
    heardBy: own.heardBy,
    muted: room.mutes[id] ?? NOBODY,
    ...(room.moderator && { moderator: room.moderator }),
    ...(notes && { notes }),
  };
}

function optionsOf(room: Room, games: readonly AnyGame[]): RoomView['options'] {
  const game = chosenGame(room, games);
  return { ...(game && setUpFor(room, game)), ...room.roomOptions };
}

function lastNightOf({ library, club }: Room): Pick<SceneView, 'lastNight'> {
  return library?.lastNight ? { lastNight: club?.isResting ? 'due' : 'kept' } : {};
}

/** As protocol 1 was released, without set-ups or awards. */
function plainNight({ games, played, scores, isOver }: GameNight): GameNight {
  return { games, played, scores, isOver };
}

function notesOf({ running, finished }: Room, id: PlayerId): RoomView['notes'] {
  return (running ?? finished)?.notes?.[id];
}

function matchViewer(room: Room, games: readonly AnyGame[]): Viewer<MatchView> {
  const shown = room.running ?? room.finished;
  let publicView: MatchView | undefined;

  function matchView(roomMatch: RoomMatch, seat: Seat | null): MatchView {
    const { number, game, opening, standIns, match } = roomMatch;
    const rules = gameOf(roomMatch, games);
    const board = rules.view(match.state, seat);
    const isOver = !room.running;
    const canSkip = !isOver && areOnlyBotsPlaying(roomMatch, rules);
    return {
      number,
      game,
      names: opening.names,
      seat,
      standIns,
      isOver,
      board,
      ...(canSkip && { canSkip }),
    };
  }

  return (id) => {
    if (!shown) return null;
    if (room.running && id === room.moderator?.id) {
      const view = matchView(shown, null);
      const board = gameOf(shown, games).moderatorView?.(shown.match.state) ?? view.board;
      return { ...view, board };
    }
    const seat = seatOf(shown, id);
    return seat === null ? (publicView ??= matchView(shown, null)) : matchView(shown, seat);
  };
}

function promptFor(
  { running, members, moderator }: Room,
  id: PlayerId,
  match: MatchView | null,
  games: readonly AnyGame[],
): Prompt<unknown> | null {
  const member = members[id];
  const again = member ? playAgainPrompt(member) : null;
  if (!running || !match) return again;

  const game = gameOf(running, games);
  if (match.seat !== null) return matchPrompt(game, running, match.board);
  if (id === moderator?.id) return null;
  return again ?? spectatorPrompt(game, running, id, match.board);
}

function sceneMatchOf(room: Room, match: MatchView, games: readonly AnyGame[]): SceneMatch {
  const { number, names, seat, standIns, isOver, board } = match;
  const game = gameOf(match, games);
  const banner = game.banner(board);
  const will = game.will?.(board);
  return {
    number,
    game: game.id,
    names,
    seat,
    standIns,
    isOver,
    banner: room.moderator?.hasClocks === false ? { ...banner, timer: null } : banner,
    scene: sceneOf(game, board),
    scores: game.scores?.(board) ?? NO_SCORES,
    ...(will && !isRefusal(will) && { will: will.text }),
    ...(game.record && { hasRecord: true }),
    ...(match.canSkip && { canSkip: true }),
  };
}

function setUpOf(room: Room, games: readonly AnyGame[]): Pick<SceneView, 'table' | 'preview'> {
  const game = chosenGame(room, games);
  if (!game) return { table: null, preview: null };

  const options = optionsFor(room, game);
  const table = game.table(options);
  if (!game.preview) return { table, preview: null };

  const queued = Object.values(room.members).filter(({ place }) => place === 'queued').length;
  const isExample = queued < table.minSeats;
  const said = game.preview(
    options,
    isExample ? table.idealSeats : Math.min(queued, table.maxSeats),
  );
  const preview: Preview = isRefusal(said)
    ? { text: said.message, isExample, isFault: true }
    : { text: said, isExample, isFault: false };
  return { table, preview };
}
