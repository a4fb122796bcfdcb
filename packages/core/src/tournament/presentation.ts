import { sceneOf } from '../scene/index.ts';
import { blocks, caption, counted, hero, isRefusal, toned } from '../sdk/index.ts';
import type { Award, Banner, Block, Prompt, Scene, Seat, Section, Words } from '../sdk/index.ts';
import { resultText, scoreText } from './rules.ts';
import { placesOf, signed } from './state.ts';
import type { Duel, Progress, TournamentAction, TournamentView } from './state.ts';

type AnyView = TournamentView<unknown>;

function pairText({ names }: Progress, pair: readonly Seat[] = []): string {
  return pair.map((seat) => names[seat]).join(' v ');
}

/** A part of a duel's scene or banner, with the tournament's seats in place of the duel's. */
function reseated<Part>(part: Part, seats: readonly Seat[] = []): Part {
  const outer = (seat: unknown): Seat | undefined => seats[Number(seat)];
  return JSON.parse(JSON.stringify(part), (key, value: unknown) => {
    if (key === 'seat' || key === 'pointsAt') return outer(value);
    return (key === 'authors' || key === 'chosenBy') && Array.isArray(value)
      ? value.map(outer)
      : value;
  });
}

export function promptOf<Action, View>(
  duel: Pick<Duel<unknown, Action, View, unknown>, 'prompt'>,
  view: TournamentView<View>,
): Prompt<TournamentAction<Action>> | null {
  if (!view.isPlaying) return watchPrompt(view);
  const prompt = duel.prompt(view.duel);
  if (!prompt) return null;

  const { choices, text } = prompt;
  const play = (action: Action): TournamentAction<Action> => ({ type: 'play', action });
  return {
    ...prompt,
    id: `${view.round}.${prompt.id}`,
    choices: choices.map((choice) =>
      'action' in choice ? { ...choice, action: play(choice.action) } : choice,
    ),
    text: text && {
      ...text,
      read(words) {
        const action = text.read(words);
        return isRefusal(action) ? action : play(action);
      },
    },
  };
}

function watchPrompt(view: AnyView): Prompt<{ type: 'watch'; board: number }> | null {
  const { seat, phase, pairs, round, left } = view;
  if (seat === null || phase.kind !== 'playing' || left.includes(seat)) return null;

  const choices = pairs.flatMap((pair, board) =>
    pair.includes(seat)
      ? []
      : [
          {
            key: `board-${board + 1}`,
            label: pairText(view, pair),
            action: { type: 'watch' as const, board },
          },
        ],
  );
  const question = 'Which board will you watch meanwhile?';
  return choices.length > 1 ? { id: `${round}.watch`, question, choices, isUntimed: true } : null;
}

export function bannerOf<View>(
  duel: { banner(view: View): Banner },
  view: TournamentView<View>,
): Banner {
  const { phase, round, rounds, pairs, board, isPlaying } = view;
  if (phase.kind === 'over') return { phase: 'Final table', timer: null, waiting: null };
  if (phase.kind === 'break') {
    const timer = { endsAt: phase.endsAt, seconds: phase.seconds };
    return {
      phase: `After round ${round} of ${rounds}`,
      timer,
      waiting: `Waiting for round ${round + 1}`,
    };
  }

  const own = reseated(duel.banner(view.duel), pairs[board]);
  const roundText = `Round ${round} of ${rounds}`;
  if (isPlaying) return { ...own, phase: `${roundText} · ${own.phase}` };
  return {
    phase: `${roundText} · Board ${board + 1}`,
    timer: null,
    waiting: 'Waiting for the round to end',
    title: `Watching ${pairText(view, pairs[board])}`,
    note: own.note,
  };
}

export function tournamentScene<View>(
  duel: { scene?(view: View): Scene; describe(view: View): readonly string[] },
  view: TournamentView<View>,
): Scene {
  const { phase, round, rounds, pairs, board } = view;
  if (phase.kind === 'playing') return reseated(sceneOf(duel, view.duel), pairs[board]);

  const isOver = phase.kind === 'over';
  const steps = Array.from({ length: rounds }, (_, index) => ({
    label: String(index + 1),
    state: index < round ? ('done' as const) : ('coming' as const),
  }));
  return blocks(
    isOver
      ? hero('Final', { icon: 'crown', tone: 'warning' })
      : hero(`Round ${round}`, { icon: 'flag', tone: 'accent' }),
    { type: 'track', steps, priority: 'low' },
    tableBlock(view),
    !isOver && caption('Next, those with like results meet.', { tone: 'muted', priority: 'low' }),
  );
}

function tableBlock(view: AnyView): Block {
  const rows = placesOf(view).map(({ seat, wins, margin }): (Words | number)[] => {
    const form = view.results
      .filter((result) => result.seat === seat)
      .map(({ won, rival }) =>
        won ? toned('good', rival === null ? '- ' : '✓ ') : toned('bad', '✗ '),
      );
    return [
      { seat },
      view.left.includes(seat) ? toned('muted', 'left') : form,
      wins,
      signed(margin),
    ];
  });
  const columns = [
    { label: 'Player' },
    { label: 'Rounds' },
    { label: 'Wins' },
    { label: 'Margin' },
  ];
  return { type: 'table', columns, rows, priority: 'high' };
}

export function scoresOf(view: AnyView): { seat: Seat; score: string }[] {
  return placesOf(view).map((place) => ({ seat: place.seat, score: scoreText(place) }));
}

export function describeTournament<View>(
  duel: { describe(view: View): readonly string[] },
  view: TournamentView<View>,
): string[] {
  const table = scoresOf(view).map(({ seat, score }) => `${view.names[seat]}: ${score}`);
  if (view.phase.kind !== 'playing') return table;
  return [
    `Board ${view.board + 1}: ${pairText(view, view.pairs[view.board])}`,
    ...duel.describe(view.duel),
    ...table,
  ];
}

export function debrief({ names, results, round }: AnyView): Section[] {
  return Array.from({ length: round }, (_, index) => ({
    title: `Round ${index + 1}`,
    lines: results
      .filter((result) => result.round === index + 1)
      // Of a board's two results, the better one comes first and tells it.
      .filter(({ rival }, at, all) => !all.slice(0, at).some(({ seat }) => seat === rival))
      .map((result) => resultText(names, result)),
  }));
}

export function awards(view: AnyView): Award[] {
  return placesOf(view)
    .filter(({ wins }) => wins === view.rounds && wins > 1)
    .map(({ seat, wins }) => ({
      title: 'Unbeaten',
      seat,
      reason: `won all ${counted(wins, 'round')}`,
      merit: wins,
    }));
}
