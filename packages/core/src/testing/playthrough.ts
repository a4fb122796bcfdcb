import type { AnyGame } from '../game.ts';
import { diff, type Patch } from '../json/index.ts';
import { outcomeOf, type MatchRecord, type Move } from '../match/index.ts';
import { withDefaults } from '../options.ts';
import type { Prompt } from '../prompt.ts';
import type { Audience, Seat } from '../step.ts';
import { openingOf } from './conformance/subject.ts';
import { playTrial, recordOf, type Position, type Trial } from './conformance/trial.ts';
import type { Kit } from './kit.ts';

const PREFERRED_SEATS = 3;

function sampleTrial(game: AnyGame, kit: Kit): Trial {
  const options = withDefaults(game.options);
  const { minSeats, maxSeats } = game.table(options);
  const seats = Math.min(maxSeats, Math.max(minSeats, PREFERRED_SEATS));
  return playTrial(game, openingOf(game, kit, { options, seats, seed: 1 }), 'normal');
}

/** One seeded match between bots at a small table. */
export function sampleRecord(game: AnyGame, kit: Kit = {}): MatchRecord {
  return recordOf(game, sampleTrial(game, kit));
}

/** That match as text: all that each seat was told, asked and shown, so a leak shows in a diff. */
export function playthroughOf(game: AnyGame, kit: Kit = {}): string {
  const trial = sampleTrial(game, kit);
  const steps = trial.positions.map((position, step) => {
    const before = trial.positions[step - 1];
    const seconds = ((position.at - trial.opening.at) / 1000).toFixed(1);
    return [
      `Step ${step} at ${seconds} s: ${moveText(trial, before?.next)}`,
      ...position.notices.map(({ to, text }) => `  told ${audienceText(trial, to)}: ${text}`),
      ...byViewer(trial, 'shown', (viewer) => viewChanges(game, before, position, viewer)),
      ...byViewer(trial, 'asked', (viewer) => newPrompt(game, before, position, viewer)),
    ];
  });

  const heading = [
    `${game.title}, played by bots: ${trial.opening.names.join(', ')}`,
    '"told" is a notice, "shown" a change to a view, and "asked" a new prompt.',
  ];
  const paragraphs = [heading, ...steps, ...ending(game, trial)];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function ending(game: AnyGame, trial: Trial): string[][] {
  const match = trial.positions.at(-1)?.match;
  const outcome = match && outcomeOf(game, match);
  if (!outcome) return [];

  const view = game.view(match.state, null);
  const standings = outcome.standings.map(
    ({ rank, seat, score }) => `${rank}. ${nameOf(trial, seat)}: ${score}`,
  );
  return [
    { title: 'The last board', lines: game.describe(view) },
    { title: outcome.headline, lines: standings },
    ...game.debrief(view),
  ].map(({ title, lines }) => [title, ...lines.map((line) => `  ${line}`.trimEnd())]);
}

function nameOf({ opening }: Trial, viewer: Seat | null): string {
  return viewer === null ? 'spectators' : (opening.names[viewer] ?? `seat ${viewer}`);
}

function namesOf(trial: Trial, viewers: readonly (Seat | null)[]): string {
  if (viewers.length === trial.viewers.length) return 'everyone';
  return viewers.map((viewer) => nameOf(trial, viewer)).join(', ') || 'nobody';
}

function audienceText(trial: Trial, to: Audience): string {
  if (to === 'everyone') return to;
  if (to.moderator && to.seats.length === 0) return 'the moderator';
  return namesOf(trial, to.spectators ? [...to.seats, null] : to.seats);
}

function moveText(trial: Trial, move: Move | null | undefined): string {
  if (!move) return 'the deal';
  const { input } = move;
  if (input.type === 'timeout') return 'time runs out';
  const name = nameOf(trial, input.type === 'spectator' ? null : input.seat);
  return input.type === 'leave'
    ? `${name} leaves`
    : `${name} plays ${JSON.stringify(input.action)}`;
}

/** Each line once, with all the viewers that it is true of. */
function byViewer(
  trial: Trial,
  verb: string,
  linesOf: (viewer: Seat | null) => string[],
): string[] {
  const viewersByLine = new Map<string, (Seat | null)[]>();
  for (const viewer of trial.viewers) {
    for (const line of linesOf(viewer)) {
      viewersByLine.set(line, [...(viewersByLine.get(line) ?? []), viewer]);
    }
  }
  return [...viewersByLine].map(
    ([line, viewers]) => `  ${verb} ${namesOf(trial, viewers)}: ${line}`,
  );
}

function viewChanges(
  game: AnyGame,
  before: Position | undefined,
  after: Position,
  viewer: Seat | null,
): string[] {
  const earlier = before ? game.view(before.match.state, viewer) : {};
  const patch = diff(earlier, game.view(after.match.state, viewer));
  return patch === undefined ? [] : assignments(patch, []);
}

function assignments(patch: Patch, path: readonly string[]): string[] {
  if (typeof patch === 'object' && patch !== null && !Array.isArray(patch)) {
    return Object.entries(patch).flatMap(([key, change]) => assignments(change, [...path, key]));
  }
  const value = Array.isArray(patch) ? patch[0] : patch;
  return value === undefined ? [] : [`${path.join('.')} = ${JSON.stringify(value)}`];
}

function newPrompt(
  game: AnyGame,
  before: Position | undefined,
  after: Position,
  viewer: Seat | null,
): string[] {
  const earlier = before && game.prompt(game.view(before.match.state, viewer));
  const prompt = game.prompt(game.view(after.match.state, viewer));
  return prompt && prompt.id !== earlier?.id ? [promptText(prompt)] : [];
}

function promptText({ question, choices, text }: Prompt<unknown>): string {
  const answers = [...(text ? ['…'] : []), ...choices.map(({ label }) => label)];
  return `${question} [${answers.join(' | ')}]`;
}
