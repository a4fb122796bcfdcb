import { clubEntry, isModerating, isProof, type Result, type Situation } from '@parlor/client';
import { optionText } from '@parlor/core';
import { membersOf, type RoomCommand } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { BLANK } from '../../drawing/index.ts';
import { useScope } from '../../keys/input.tsx';
import { invitationRows, invitationText } from '../../panes/invitation.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { useAttempts } from '../../widgets/attempt.ts';
import { ListPane, listSpace, type Item } from '../../widgets/list-pane.tsx';
import { copy } from '../copy.ts';
import { exportMatch } from '../room/export-match.ts';
import { invitationTo, useSession, type Session } from '../session.ts';
import type { Dialog, DialogProps } from './dialog.ts';

const EXTRA_SECONDS = 30;
const PEOPLE_HELP = 'Mute, kick, hand over, or let a bot stand in for someone who has dropped.';

type Entry = Omit<Item, 'id' | 'group'> & { readonly id?: string };
type Entries = readonly (Entry | false | null)[];

/** Makes the menu's entries. Each is absent if the player may not use it. */
interface Kit {
  readonly situation: Situation;
  readonly session: Session;
  /** Sends a command, and closes the menu unless the entry shows a `value` that follows it. */
  readonly command: (label: string, command: RoomCommand, more?: Partial<Entry>) => Entry | false;
  readonly dialog: (label: string, kind: Exclude<Dialog['kind'], 'person'>) => Entry;
  readonly attempt: (request: Result | Promise<Result>) => void;
  readonly terminal: Terminal;
}

/** Everything that can be done in a room besides playing. */
export function Menu({ size, situation, isMasked, open }: DialogProps): ReactNode {
  const session = useSession();
  const { terminal } = useScope();
  const { feedback, attempt } = useAttempts();
  const close = (): void => open(null);

  const kit: Kit = {
    situation,
    session,
    attempt,
    command: (label, command, more) =>
      situation.may(command.type) && {
        label,
        run: () => attempt(session.connection.send(command), more?.value ? undefined : close),
        ...more,
      },
    dialog: (label, kind) => ({ label: `${label}…`, run: () => open({ kind }) }),
    terminal,
  };

  const items = [
    ...grouped(undefined, [{ label: 'Back to the table', run: close }]),
    ...grouped('Match', situation.isRunning ? matchEntries(kit) : lobbyEntries(kit)),
    ...grouped('Room', roomEntries(kit)),
    ...grouped('You', ownEntries(kit)),
  ];
  const { columns } = listSpace(size);
  const invitation = invitationRows(invitationTo(situation.room, session), columns, isMasked);
  const intro = invitation.length > 0 ? [...invitation, BLANK] : [];
  return (
    <ListPane
      title="Menu"
      size={size}
      intro={intro}
      items={items}
      feedback={feedback}
      onBack={close}
    />
  );
}

function grouped(group: string | undefined, entries: Entries): Item[] {
  return entries.flatMap((entry) => (entry ? [{ id: entry.label, group, ...entry }] : []));
}

function matchEntries(kit: Kit): Entries {
  const { situation, session, command, dialog } = kit;
  // Where a queue starts match after match, there is no other moment for it.
  const mayChoose = situation.may('chooseGame') && !situation.room.night && !session.isSolo;
  const { match } = situation.room;
  return [
    isModerating(situation) && command('Next phase', { type: 'next' }),
    situation.room.clock.pausedAt === null
      ? command('Pause', { type: 'pause' })
      : command('Resume', { type: 'unpause' }),
    command(`Add ${EXTRA_SECONDS} seconds`, { type: 'addTime', seconds: EXTRA_SECONDS }),
    command(
      'Call the match off',
      { type: 'callOff' },
      { confirm: 'No points. If you play in it, you forfeit.' },
    ),
    mayChoose && dialog('Choose the next game', 'games'),
    {
      ...dialog('Your notes', 'notes'),
      help: 'Private notes, and marks on players. F4 opens them.',
    },
    match?.will !== undefined && dialog('Your will', 'will'),
    match?.hasRecord === true && {
      ...dialog('Votes and roles', 'record'),
      help: 'Ctrl-P opens them.',
    },
    match?.canSkip === true && command('Skip to the end', { type: 'skip' }),
    ...moderatorEntries(kit),
  ];
}

function moderatorEntries({ situation, command }: Kit): Entries {
  const isOn = isModerating(situation);
  const hasClocks = situation.room.moderator?.hasClocks ?? true;
  return [
    !situation.isRunning &&
      command(
        'Moderate',
        { type: 'moderate', on: !isOn },
        { value: optionText(isOn), help: 'Take no seat, see every role, and set the pace.' },
      ),
    isOn &&
      command(
        'Clocks',
        { type: 'setClocks', on: !hasClocks },
        { value: optionText(hasClocks), help: 'With them off, no phase runs out of time.' },
      ),
  ];
}

function lobbyEntries(kit: Kit): Entries {
  const { situation, session, command, dialog, attempt } = kit;
  const { room, chosen, may } = situation;
  const hasMatch = room.results?.isVoid === false;
  return [
    chosen && command('Start', { type: 'start' }),
    room.clock.pausedAt !== null && command('Resume', { type: 'unpause' }),
    may('chooseGame') && dialog('Choose a game', 'games'),
    may('planNight') && dialog('Plan a night', 'night'),
    room.night &&
      command('End the night', { type: 'endNight' }, { confirm: 'No more of it is played.' }),
    hasMatch && dialog('Debrief', 'debrief'),
    hasMatch &&
      session.local && {
        label: 'Export the last match',
        help: 'As a file for mafia-tui replay and mafia-tui verify.',
        run: () => attempt(exportMatch(session, room)),
      },
    ...moderatorEntries(kit),
  ];
}

function roomEntries({ situation, session, command, dialog, attempt, terminal }: Kit): Entries {
  const { room } = situation;
  const isPrivate = room.invitation !== null;
  const bots = membersOf(room).filter(({ isBot }) => isBot).length;
  const adjust = (step: number): void =>
    attempt(
      session.connection.send(step > 0 ? { type: 'addBots', count: 1 } : { type: 'removeBot' }),
    );
  const invitation = invitationText(invitationTo(room, session));
  const club = session.isSolo ? null : clubEntry(situation);

  return [
    { ...dialog('Settings', 'settings'), help: "The game's roles, timers and other options." },
    situation.may('addItem') && { ...dialog('Packs', 'packs'), help: 'Add your own questions.' },
    command('Bots', { type: 'addBots', count: 1 }, { value: String(bots), adjust }),
    { ...dialog('People', 'people'), help: situation.may('kick') ? PEOPLE_HELP : 'Mute someone.' },
    club && { ...dialog(club.label, 'club'), help: club.help },
    !session.isSolo && dialog('Leaderboard', 'leaderboard'),
    session.connection.snapshot.lines.some(isProof) && {
      ...dialog('Deal seals', 'seals'),
      help: 'In full, to check that a deal was honest.',
    },
    !session.isSolo &&
      command(
        'Private room',
        { type: 'setPrivate', private: !isPrivate },
        { value: optionText(isPrivate), help: 'Unlisted, and entered by an invitation code.' },
      ),
    invitationTo(room, session).link && dialog('Show the QR code', 'invitation'),
    invitation !== '' && {
      label: 'Copy the invitation',
      run: () => attempt(copy(terminal, invitation)),
    },
  ];
}

function ownEntries({ situation, session, command, dialog }: Kit): Entries {
  const { place } = situation;
  const {
    preferences: { mouse, streamer },
    remember,
    exit,
  } = session;
  const isSeated = place === 'seated';
  return [
    (place === 'queued' || place === 'deciding') && command('Sit out', { type: 'sitOut' }),
    place === 'watching' &&
      !isModerating(situation) &&
      command('Join the queue', { type: 'queue' }),
    {
      label: 'Mouse',
      value: optionText(mouse),
      help: 'Turn it off to select text.',
      run: () => remember({ mouse: !mouse }),
    },
    {
      label: "Streamer's switch",
      value: optionText(streamer),
      help: 'Hides your role and the invitation code until you press F2.',
      run: () => remember({ streamer: !streamer }),
    },
    !session.isSolo && {
      ...dialog('Continue on another device', 'transfer'),
      help: 'Move your seat to a phone, or to another terminal.',
    },
    command(
      'Leave the room',
      { type: 'leave' },
      { confirm: isSeated ? 'You will be out of the match.' : undefined },
    ),
    {
      label: 'Exit Parlor',
      confirm: isSeated ? 'The match goes on without you.' : undefined,
      run: exit,
    },
  ];
}
