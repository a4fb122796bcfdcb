import { matchPlaces, type Rankings } from '@parlor/client';
import { HISTORY_LINES, isAmong, isRefusal, type AnyGame, type Refusal } from '@parlor/core';
import { GAMES } from '@parlor/core/games';
import {
  parseMatchFile,
  replayMatch,
  type Frame,
  type MatchFile,
  type Replay as Retraced,
} from '@parlor/core/match';
import type { Line } from '@parlor/core/protocol';
import { sceneOf } from '@parlor/core/scene';
import { Box } from 'ink';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  bold,
  button,
  clamp,
  dim,
  feedbackRows,
  gauge,
  inside,
  isNarrowScreen,
  joined,
  playerName,
  row,
} from '../drawing/index.ts';
import { on } from '../keys/binding.ts';
import { REPLAY, REPLAY_KEYS } from '../keys/bindings.ts';
import { Scope, useKeys } from '../keys/input.tsx';
import { ChatPane } from '../panes/chat-pane.tsx';
import { Header } from '../panes/header.tsx';
import { RankingsPane } from '../panes/rankings-pane.tsx';
import { ScenePane } from '../scene/scene-pane.tsx';
import type { Size, Terminal } from '../terminal/terminal.ts';
import { PlayerColours } from '../widgets/palette.tsx';
import { Pane } from '../widgets/pane.tsx';
import { ReaderPane } from '../widgets/reader-pane.tsx';
import { Shell } from '../widgets/shell.tsx';
import { columnsOf } from './room/layout.ts';
import { WithHelp } from './with-help.tsx';

const STEP_MS = 700;
const CONTROL_ROWS = 5;

export interface ReplayProps {
  readonly terminal: Terminal;
  readonly file: MatchFile;
  readonly games?: readonly AnyGame[];
  readonly onExit: () => void;
}

/** Steps through an exported match on the real boards, from any seat. */
export function Replay({ terminal, file, games = GAMES, onExit }: ReplayProps): ReactNode {
  useEffect(() => terminal.setMouse(true), [terminal]);
  return (
    <Shell terminal={terminal} onExit={onExit}>
      {(size) => <ReplayScreen size={size} file={file} games={games} onExit={onExit} />}
    </Shell>
  );
}

/** The same inside the app, for a match file that the daemon has sent. */
export function SentReplay(props: { size: Size; text: string; onExit: () => void }): ReactNode {
  const { size, text, onExit } = props;
  const file = useMemo(() => parseMatchFile(text, GAMES), [text]);
  if (isRefusal(file)) return <Refused size={size} refusal={file} onExit={onExit} />;
  return <ReplayScreen size={size} file={file} games={GAMES} onExit={onExit} />;
}

function ReplayScreen(props: Required<Omit<ReplayProps, 'terminal'>> & { size: Size }): ReactNode {
  const { size, file, games, onExit } = props;
  const replay = useMemo(() => replayMatch(file, games), [file, games]);
  if (isRefusal(replay)) return <Refused size={size} refusal={replay} onExit={onExit} />;
  return (
    <WithHelp size={size} game={replay.game} groups={[REPLAY_KEYS]}>
      <Player size={size} replay={replay} botSeats={file.botSeats} onExit={onExit} />
    </WithHelp>
  );
}

function Refused(props: { size: Size; refusal: Refusal; onExit: () => void }): ReactNode {
  const { size, refusal, onExit } = props;
  const picture = feedbackRows(refusal, inside(size).columns);
  return <ReaderPane title="Replay" size={size} picture={picture} onBack={onExit} />;
}

interface PlayerProps {
  readonly size: Size;
  readonly replay: Retraced;
  readonly botSeats: readonly number[];
  readonly onExit: () => void;
}

function Player({ size, replay, botSeats, onExit }: PlayerProps): ReactNode {
  const { game, names, frames } = replay;
  const last = frames.length - 1;
  const [step, setStep] = useState(0);
  const [seat, setSeat] = useState<number | null>(0);
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = wantsToPlay && step < last;

  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  const viewAt = (index: number): unknown => game.view(frames[index]?.state, seat);
  const phaseAt = (index: number): string => game.banner(viewAt(index)).phase;
  const goTo = (index: number): void => setStep(clamp(index, 0, last));

  function skip(direction: -1 | 1): void {
    let index = step + direction;
    while (index > 0 && index < last && phaseAt(index) === phaseAt(step)) index += direction;
    goTo(index);
  }

  function changeSeat(direction: -1 | 1): void {
    const seats = [...names.keys(), null];
    setSeat(seats.at((seats.indexOf(seat) + direction) % seats.length) ?? null);
  }

  useKeys([
    on(REPLAY.step, (key) => goTo(step + (key === 'left' ? -1 : 1))),
    on(REPLAY.skip, (key) => skip(key === 'pageup' ? -1 : 1)),
    on(REPLAY.ends, (key) => goTo(key === 'home' ? 0 : last)),
    on(REPLAY.seat, (key) => changeSeat(key === 'up' ? -1 : 1)),
    on(REPLAY.play, () => setPlaying(!isPlaying), isPlaying ? 'pause' : 'play'),
    on(REPLAY.quit, onExit),
  ]);

  const view = viewAt(step);
  const you = names[seat ?? -1] ?? '';
  const lines = useMemo(
    () => linesOf(frames.slice(0, step + 1), names, seat),
    [frames, step, names, seat],
  );
  const { main, rankings, chat } = columnsOf({ ...size, rows: size.rows - 1 }, () => names.length);
  const tags = names.map((_, index) => (botSeats.includes(index) ? 'bot' : undefined));
  const controls = [
    gauge(step / last, inside(main).columns),
    joined(
      [
        button('◂', () => goTo(step - 1)),
        button(isPlaying ? 'Pause' : 'Play', () => setPlaying(!isPlaying)),
        button('▸', () => goTo(step + 1)),
        bold(`Move ${step} of ${last}`),
      ],
      ' ',
    ),
    row(
      button('Seat', () => changeSeat(1)),
      dim(' seen by '),
      seat === null ? 'a spectator' : playerName(you),
    ),
  ];

  return (
    <PlayerColours names={names}>
      <Header columns={size.columns} path={['replay', game.title]} middle={phaseAt(step)} />
      <Box>
        <Box flexDirection="column">
          <Scope hasKeys={false}>
            <ScenePane
              title={game.title}
              scene={sceneOf(game, view)}
              banner={game.banner(view)}
              seating={{ names, seat, tags }}
              size={{ ...main, rows: main.rows - CONTROL_ROWS }}
              controls={null}
              now={() => frames[Math.min(step + 1, last)]?.at ?? 0}
              isMasked={false}
            />
          </Scope>
          <Pane
            isFocused
            title="Replay"
            size={{ ...main, rows: CONTROL_ROWS }}
            picture={controls}
          />
        </Box>
        {!isNarrowScreen(size) && (
          <Box flexDirection="column">
            <RankingsPane
              size={rankings}
              rankings={rankingsAt(replay, step === last ? null : view)}
              you={you}
            />
            <ChatPane size={chat} lines={lines} you={you} />
          </Box>
        )}
      </Box>
    </PlayerColours>
  );
}

/** What this seat had heard by the last of these frames. */
function linesOf(frames: readonly Frame[], names: readonly string[], seat: number | null): Line[] {
  const lines = frames.flatMap(({ notices, chat }): Line[] => [
    ...notices
      .filter(({ to }) => isAmong(to, seat))
      .map(({ text, tone, code, quote, from }) => ({
        text,
        tone,
        code,
        quote,
        from: names[from ?? -1],
      })),
    ...chat.map(({ from, text }) => ({ kind: 'chat' as const, from, text })),
  ]);
  return lines.slice(-HISTORY_LINES);
}

/** The scores so far, or the standings once there is no view left to show (null). */
function rankingsAt({ game, names, outcome }: Retraced, view: unknown): Rankings {
  if (view === null) {
    const places = outcome.standings.map((standing) => ({
      ...standing,
      name: names[standing.seat] ?? '',
    }));
    return { title: outcome.headline, places };
  }
  const places = matchPlaces({ scores: game.scores?.(view) ?? [], names });
  if (places) return { title: 'Rankings', places };
  return {
    title: 'Seats',
    places: names.map((name, seat) => ({ rank: seat + 1, name, score: '' })),
  };
}
