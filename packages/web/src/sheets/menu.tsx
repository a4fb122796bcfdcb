import {
  CLUB_MENU,
  clubEntry,
  isModerating,
  isProof,
  PACKS_MENU,
  PLANNER,
  type Result,
} from '@parlor/client';
import { membersOf, type RoomCommand } from '@parlor/core/protocol';
import type { ReactNode } from 'react';
import { useRoom, type RoomFacts } from '../room/context.ts';
import { useSession, type Session } from '../session.ts';
import { Entries, Stepper, type Entry, type MaybeEntry } from '../widgets/entries.tsx';
import { useAttempts } from '../widgets/feedback.tsx';
import { Sheet, useSheets } from '../widgets/sheet.tsx';
import { Games } from './games.tsx';
import { Invite, Transfer } from './links.tsx';
import { Notes, Will } from './notes.tsx';
import { PagedSheet } from './paged-menu.tsx';
import { People } from './people.tsx';
import { Debrief, exportMatch, Leaderboard, MatchRecord, Rules, Seals } from './records.tsx';
import { Settings } from './settings.tsx';

const EXTRA_SECONDS = 30;

/** What the menu's entries are made with. */
interface Kit extends RoomFacts, Session {
  /** Sends a command, and closes the menu unless it is a switch. Absent if the player may not. */
  readonly command: (label: string, command: RoomCommand, more?: Partial<Entry>) => MaybeEntry;
  readonly sheet: (label: string, sheet: ReactNode, help?: string) => Entry;
  readonly attempt: (request: Promise<Result>) => void;
}

/** Everything that can be done in a room besides playing. */
export function Menu(): ReactNode {
  const session = useSession();
  const facts = useRoom();
  const { open, close } = useSheets();
  const { feedback, attempt } = useAttempts();
  const { connection } = session;

  const kit: Kit = {
    ...facts,
    ...session,
    attempt,
    command: (label, command, more) =>
      facts.may(command.type) && {
        label,
        run: () => attempt(connection.send(command), more?.isOn === undefined ? close : undefined),
        ...more,
      },
    sheet: (label, sheet, help) => ({ label, help, run: () => open(sheet) }),
  };
  const bots = membersOf(facts.room).filter(({ isBot }) => isBot).length;
  const stepBots = (step: number): void =>
    attempt(connection.send(step > 0 ? { type: 'addBots', count: 1 } : { type: 'removeBot' }));

  return (
    <Sheet title="Menu" feedback={feedback}>
      <Entries title="Match" entries={facts.isRunning ? matchEntries(kit) : lobbyEntries(kit)} />
      <Entries title="Room" entries={roomEntries(kit)}>
        {facts.may('addBots') && <Stepper label="Bots" value={String(bots)} onStep={stepBots} />}
      </Entries>
      <Entries title="You" entries={ownEntries(kit)} />
    </Sheet>
  );
}

function matchEntries(kit: Kit): MaybeEntry[] {
  const { room, shown, may, command, sheet } = kit;
  return [
    isModerating(kit) && command('Next phase', { type: 'next' }),
    ...moderatorEntries(kit),
    sheet('Your notes', <Notes />, 'Private notes, and marks on players.'),
    room.match?.will !== undefined && sheet('Your will', <Will />, 'It is read out if you die.'),
    room.match?.hasRecord && sheet('Votes and roles', <MatchRecord />),
    room.match?.canSkip && command('Skip to the end', { type: 'skip' }),
    room.clock.pausedAt === null
      ? command('Pause', { type: 'pause' })
      : command('Resume', { type: 'unpause' }),
    command(`Add ${EXTRA_SECONDS} seconds`, { type: 'addTime', seconds: EXTRA_SECONDS }),
    shown && sheet('How to play', <Rules game={shown.game} />),
    // Where a queue starts match after match, there is no other moment for it.
    may('chooseGame') && !room.night && sheet('Choose the next game', <Games />),
    command(
      'Call the match off',
      { type: 'callOff' },
      { confirm: 'No points. If you play in it, you forfeit.' },
    ),
  ];
}

function moderatorEntries(kit: Kit): MaybeEntry[] {
  const { room, isRunning, command } = kit;
  const isOn = isModerating(kit);
  const hasClocks = room.moderator?.hasClocks ?? true;
  return [
    !isRunning &&
      command(
        'Moderate',
        { type: 'moderate', on: !isOn },
        { isOn, help: 'Take no seat, see every role, and set the pace.' },
      ),
    isOn &&
      command(
        'Clocks',
        { type: 'setClocks', on: !hasClocks },
        { isOn: hasClocks, help: 'With them off, no phase runs out of time.' },
      ),
  ];
}

function lobbyEntries(kit: Kit): MaybeEntry[] {
  const { room, chosen, may, command, sheet, attempt, connection } = kit;
  const hasMatch = room.results?.isVoid === false;
  return [
    chosen && command('Start', { type: 'start' }),
    room.clock.pausedAt !== null && command('Resume', { type: 'unpause' }),
    chosen && sheet('How to play', <Rules game={chosen.game} />),
    may('chooseGame') && sheet('Choose a game', <Games />),
    may('planNight') && sheet('Plan a night', <PagedSheet menu={PLANNER} />),
    room.night &&
      command('End the night', { type: 'endNight' }, { confirm: 'No more of it is played.' }),
    ...moderatorEntries(kit),
    hasMatch && sheet('Debrief', <Debrief />),
    hasMatch && {
      label: 'Export the last match',
      help: 'As a file for mafia-tui replay and mafia-tui verify.',
      run: () => attempt(exportMatch(connection, room)),
    },
  ];
}

function roomEntries(kit: Kit): MaybeEntry[] {
  const { room, snapshot, may, command, sheet } = kit;
  const club = clubEntry(kit);
  const isPrivate = room.invitation !== null;
  return [
    sheet('Invite friends', <Invite />, 'A QR code, and the stage for a big screen.'),
    sheet('Settings', <Settings />, "The game's roles, timers and other options."),
    may('addItem') && sheet('Packs', <PagedSheet menu={PACKS_MENU} />, 'Add your own questions.'),
    sheet('People', <People />, may('kick') ? 'Whisper, mute, kick, hand over.' : 'Whisper, mute.'),
    club && sheet(club.label, <PagedSheet menu={CLUB_MENU} />, club.help),
    sheet('Leaderboard', <Leaderboard />),
    snapshot.lines.some(isProof) && sheet('Deal seals', <Seals />, 'Check that a deal was honest.'),
    command(
      'Private room',
      { type: 'setPrivate', private: !isPrivate },
      { isOn: isPrivate, help: 'Unlisted, and entered by an invitation code.' },
    ),
  ];
}

function ownEntries(kit: Kit): MaybeEntry[] {
  const { place, command, sheet } = kit;
  return [
    (place === 'queued' || place === 'deciding') && command('Sit out', { type: 'sitOut' }),
    place === 'watching' && !isModerating(kit) && command('Join the queue', { type: 'queue' }),
    sheet('Continue on another device', <Transfer />),
    command(
      'Leave the room',
      { type: 'leave' },
      { confirm: place === 'seated' ? 'You will be out of the match.' : undefined },
    ),
  ];
}
