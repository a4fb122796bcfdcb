import { optionText, parseOption, withSetting, type OptionValues } from '../options.ts';
import type { CommandOf } from '../protocol/index.ts';
import { keyedRng } from '../random/index.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { RoomDraft } from './draft.ts';
import { chosenGame, gameNamed, optionsFor } from './look-ups.ts';
import { amendNextEntry } from './next-entry.ts';
import { ROOM_OPTIONS, settableOptions } from './room-options.ts';

/** While a match runs, this chooses the next one's game. On a game night it amends the playlist. */
export function chooseGame(draft: RoomDraft, id: string): Refusal | undefined {
  const game = gameNamed(id, draft.games);
  if (isRefusal(game)) return game;
  const { night, running } = draft.room;
  if (game.id === draft.room.game) return undefined;

  if (night && !night.isOver) {
    if (running) return refuse('match-running', 'Change the playlist between matches.');
    amendNextEntry(draft, () => ({ game: game.id }));
  }
  draft.change({ game: game.id, countdown: null, ready: 0 });
  draft.announce(running ? `The next game is ${game.title}` : `The game is ${game.title}`);
  return undefined;
}

export function setOption(
  draft: RoomDraft,
  { option, value }: CommandOf<'set'>,
): Refusal | undefined {
  const { roomOptions, gameOptions } = draft.room;
  const game = chosenGame(draft.room, draft.games);
  const setting = parseOption(settableOptions(game), option, value);
  if (isRefusal(setting)) {
    const needsGame = !game && setting.code === 'unknown-option';
    return needsGame
      ? refuse('no-game', 'Choose a game first; then its options can be set.')
      : setting;
  }

  if (setting.name === 'graceSeconds' && draft.room.running) {
    return refuse('match-running', 'Change how long a seat is held between matches.');
  }

  if (!game || setting.name in ROOM_OPTIONS) {
    draft.change({ roomOptions: withSetting(ROOM_OPTIONS, roomOptions, setting) });
  } else {
    const changed = (options: OptionValues = {}): OptionValues =>
      withSetting(game.options, options, setting);
    draft.change({ gameOptions: { ...gameOptions, [game.id]: changed(gameOptions[game.id]) } });
    amendNextEntry(draft, (entry) => ({ ...entry, options: changed(entry.options) }));

    const conflict = game.conflict?.(optionsFor(draft.room, game));
    if (conflict) return conflict;
  }
  draft.announce(`${setting.name} is now ${optionText(setting.value)}`, 'detail');
  return undefined;
}

/** Without 0, 1, I, L, O and U, which are misheard and misread. Ten of these hold 49 bits. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ'.split('');

/** The form in which codes are compared: only their letters and digits count. */
export function foldInvitation(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, '');
}

/** Makes the room private under a new code; any earlier code stops working. */
export function renewInvitation(draft: RoomDraft): void {
  const rng = keyedRng(draft.room.secret, `invitation:${draft.takeTicket()}`);
  const group = (): string => Array.from({ length: 5 }, () => rng.pick(CODE_ALPHABET)).join('');
  draft.change({ invitation: `+${group()}-${group()}` });
}

export function setPrivate(draft: RoomDraft, isPrivate: boolean): undefined {
  if (isPrivate === (draft.room.invitation !== null)) return;
  if (isPrivate) renewInvitation(draft);
  else draft.change({ invitation: null });
  draft.announce(
    isPrivate
      ? 'The room is private: newcomers need its invitation code'
      : 'The room is open to all',
  );
}
