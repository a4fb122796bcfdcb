import type { AnyGame } from '../../game.ts';
import { canonicalJson, isSameJson } from '../../json/index.ts';
import { openMatch, playMove, type Match, type MatchStep } from '../../match/index.ts';
import { hashOf, quickRng, type Rng } from '../../random/index.ts';
import { isRefusal } from '../../refusal.ts';
import { isAmong, type Seat } from '../../step.ts';
import { deepFreeze, ensure, ensureSame, within } from './ensure.ts';
import { atSomePositions, type Subject } from './subject.ts';
import { mustPlay, type Position, type Trial } from './trial.ts';

const DEALS = 24;
const OTHER_CHOICES = 2;

/** Prompts, banners and boards are made from the view, so they keep whatever it keeps. */
export function secretsAreKept(subject: Subject): void {
  const { game, kit } = subject;
  const rng = quickRng(0);
  let disguises = 0;

  atSomePositions(subject, (position, trial) => {
    const { match } = position;
    for (const viewer of trial.viewers) {
      const state = deepFreeze(kit.disguise?.(match.state, viewer, rng) ?? match.state);
      if (isSameJson(state, match.state)) continue;

      disguises++;
      within(`the view of ${viewer ?? 'a spectator'}`, () => {
        ensureSame(game.view(match.state, viewer), game.view(state, viewer), 'A view leaks.');
        ensureSame(voiceOf(game, match.state, viewer), voiceOf(game, state, viewer), 'Chat leaks.');
        ensureSameNews(game, { position, trial, viewer }, { ...match, state });
      });
    }
    ensureChoiceIsKept(game, position, trial, rng);
  });
  ensure(disguises > 0, "The kit's disguise never changes anything.");
}

/** What a speaker learns by trying to chat. */
function voiceOf(game: AnyGame, state: unknown, viewer: Seat | null): unknown {
  const voice = viewer === null ? undefined : game.voice?.(state, viewer);
  return isRefusal(voice) ? voice : (voice?.channel ?? null);
}

/** A step may reveal a secret, but then the view has it too; notices say no more than the view. */
function ensureSameNews(
  game: AnyGame,
  { position, trial, viewer }: { position: Position; trial: Trial; viewer: Seat | null },
  disguised: Match,
): void {
  const real = trial.positions[position.match.steps];
  if (!real || !position.next) return;
  const other = playMove(game, disguised, position.next);
  if (isRefusal(other)) return;

  if (looksTheSame(game, viewer, real, other)) {
    ensureSame(heardBy(viewer, real), heardBy(viewer, other), 'A notice leaks.');
  }
}

/**
 * No disguise reaches the move that makes a secret, so other choices are played in its place. Only
 * the public is listened to, since an ally may be told of a choice that the same step resolves.
 */
function ensureChoiceIsKept(
  game: AnyGame,
  { match, next }: Position,
  trial: Trial,
  rng: Rng,
): void {
  const real = trial.positions[match.steps];
  if (!real || next?.input.type !== 'act') return;
  const { seat, action: played } = next.input;
  const choices = game.prompt(game.view(match.state, seat))?.choices ?? [];
  const actions = choices.flatMap((choice) => ('action' in choice ? [choice.action] : []));
  // A move of another kind, such as a will, may be logged in its own way.
  if (!actions.some((action) => isSameJson(action, played))) return;

  for (const action of rng.shuffle(actions).slice(0, OTHER_CHOICES)) {
    const other = playMove(game, match, { ...next, input: { type: 'act', seat, action } });
    if (isRefusal(other) || isSameJson(real.match.state, other.match.state)) continue;
    if (!looksTheSame(game, null, real, other)) continue;

    within(`what a spectator hears of seat ${seat}'s move`, () => {
      ensureSame(heardBy(null, real), heardBy(null, other), 'A notice leaks a choice.');
      ensureSame(real.events, other.events, 'An event leaks a choice.');
    });
  }
}

function looksTheSame(
  game: AnyGame,
  viewer: Seat | null,
  one: MatchStep,
  other: MatchStep,
): boolean {
  return isSameJson(game.view(one.match.state, viewer), game.view(other.match.state, viewer));
}

export function willsArePrivate(subject: Subject): void {
  const { game } = subject;
  atSomePositions(subject, ({ match, at, present }, { viewers }) => {
    const seat = present[match.steps % present.length];
    const will = seat === undefined ? undefined : game.will?.(game.view(match.state, seat));
    if (seat === undefined || !will || isRefusal(will)) return;

    const action = will.write('Trust nobody');
    const step = mustPlay(game, match, { at, input: { type: 'act', seat, action } });
    for (const viewer of viewers.filter((other) => other !== seat)) {
      const [before, after] = [match, step.match].map(({ state }) => game.view(state, viewer));
      ensureSame(before, after, 'A will shows before it is read out.');
      ensureSame([], heardBy(viewer, step), 'A will is heard before it is read out.');
    }
  });
}

/** Needs no kit: deals that look the same to a viewer must sound the same. */
export function dealsAreDiscreet({ game, trials }: Subject): void {
  for (const { opening, viewers, title } of trials.filter(({ style }) => style === 'normal')) {
    const noticesByView = new Map<string, string[]>();

    for (let deal = 0; deal < DEALS; deal++) {
      const step = openMatch(game, { ...opening, seed: hashOf(`deal ${deal}`) });
      ensure(!isRefusal(step), `Only some deals are accepted in ${title}.`);

      for (const viewer of viewers) {
        const view = canonicalJson([viewer, game.view(step.match.state, viewer)]);
        const heard = heardBy(viewer, step);
        ensureSame(noticesByView.get(view) ?? heard, heard, `A notice leaks the deal in ${title}.`);
        noticesByView.set(view, heard);
      }
    }
  }
}

function heardBy(viewer: Seat | null, { notices }: MatchStep): string[] {
  return notices.filter(({ to }) => isAmong(to, viewer)).map(({ text }) => text);
}
