import { blocks, caption, counted, hero, toned, waitingFor } from '../../sdk/index.ts';
import type { Award, Banner, Card, PlayerItem, Prompt, Scene } from '../../sdk/index.ts';
import type { Seat, Section } from '../../sdk/index.ts';
import { entryText } from './rules.ts';
import { isLastRound, MAX_LINE_LENGTH, pointsOf } from './state.ts';
import type { JudgedEntry, PhaseView, PunchlineAction, PunchlineView, Verdict } from './state.ts';

/** The part of the reveal's time over which it unfolds. The rest is for reading it. */
const UNFOLDING = 0.5;

type Writing = Extract<PhaseView, { kind: 'writing' }>;
type Voting = Extract<PhaseView, { kind: 'voting' }>;

export function prompt(view: PunchlineView): Prompt<PunchlineAction> | null {
  const { phase, seat, round, left } = view;
  if (seat === null || left.includes(seat)) return null;
  if (phase.kind === 'voting')
    return phase.mayVote && phase.vote === null ? ballot(view, phase) : null;
  if (phase.kind !== 'writing' || phase.prompt === null) return null;
  return {
    id: `write-${round}-${phase.unwritten[seat]}`,
    question: phase.prompt,
    caption: 'Write the funniest line that you can.',
    choices: [],
    text: {
      maxLength: MAX_LINE_LENGTH,
      placeholder: 'Your line',
      read: (text) => ({ type: 'write', text }),
    },
  };
}

export function audiencePrompt(view: PunchlineView): Prompt<PunchlineAction> | null {
  return view.phase.kind === 'voting' && view.options.audience ? ballot(view, view.phase) : null;
}

function ballot({ verdicts }: PunchlineView, phase: Voting): Prompt<PunchlineAction> {
  const choices = phase.lines.map((label, line) => ({
    key: keyOf(line),
    label,
    confirm: true as const,
    action: { type: 'vote' as const, line },
  }));
  return {
    id: `vote-${verdicts.length}`,
    question: phase.prompt,
    caption: 'Which is funnier?',
    choices: choices.filter((_, line) => line !== phase.own),
  };
}

function keyOf(line: number): string {
  return `line-${line + 1}`;
}

function roundText(round: number): string {
  return isLastRound(round) ? 'Last round' : `Round ${round}`;
}

function revealSeconds({ options, round }: PunchlineView): number {
  return options.revealSeconds * (isLastRound(round) ? 2 : 1);
}

export function banner(view: PunchlineView): Banner {
  const { phase, round, options, names, left } = view;
  if (phase.kind === 'over') return { phase: 'Final scores', timer: null, waiting: null };

  const title = roundText(round);
  const note = ['', 'double points', 'triple points'][round - 1] || undefined;
  const during = (step: string, seconds: number, waiting: string): Banner => ({
    phase: `${title} · ${step}`,
    timer: { endsAt: phase.endsAt, seconds },
    waiting,
    title,
    note,
  });
  switch (phase.kind) {
    case 'writing': {
      const writers = names.filter((_, seat) => phase.unwritten[seat] && !left.includes(seat));
      return during('Write', options.writeSeconds, waitingFor(writers));
    }
    case 'voting': {
      const isJudged = phase.own !== null && !phase.mayVote;
      return during(
        'Vote',
        options.voteSeconds,
        isJudged ? 'One of these is yours. Keep a straight face' : 'Waiting for the votes',
      );
    }
    case 'reveal':
      return during('Reveal', revealSeconds(view), 'The votes are in');
  }
}

export function scene(view: PunchlineView): Scene {
  const { phase, verdicts } = view;
  if (phase.kind === 'writing') return writing(view, phase);
  if (phase.kind === 'voting') return voting(phase);
  const verdict = verdicts.at(-1);
  return verdict ? reveal(view, verdict) : [caption('Nobody wrote a line.', { tone: 'muted' })];
}

function writing(
  { left, round, seat }: PunchlineView,
  { unwritten, prompt: text }: Writing,
): Scene {
  const players = unwritten.flatMap((count, writer): PlayerItem[] =>
    left.includes(writer) ? [] : [{ seat: writer, state: count === 0 ? 'done' : 'thinking' }],
  );
  const number = 3 - (unwritten[seat ?? -1] ?? 0);
  return blocks(
    hero('Write!', { tone: 'special' }),
    text === null
      ? caption('Pens are scratching…', { tone: 'muted' })
      : caption(text, { kind: 'question', priority: 'high' }),
    text !== null &&
      !isLastRound(round) &&
      caption(`Prompt ${number} of 2`, { tone: 'muted', place: 'under' }),
    { type: 'players', kind: 'checklist', players },
  );
}

function voting({ prompt: text, lines, own, vote, mayVote, votes }: Voting): Scene {
  const cards = lines.map((line, index): Card => ({
    text: line,
    ...(mayVote && vote === null && index !== own && { answer: { choice: keyOf(index) } }),
    ...(index === vote && { isChosen: true }),
  }));
  return [
    hero('Vote!', { tone: 'accent', icon: 'ballot', priority: 'low' }),
    caption(text, { kind: 'question', priority: 'high' }),
    { type: 'cards', cards },
    caption(`${counted(votes, 'vote')} so far`, { tone: 'muted' }),
  ];
}

/** The lines one by one, the best last, and then its points. */
function reveal(view: PunchlineView, { prompt: text, entries }: Verdict): Scene {
  const { phase } = view;
  function at(beat: number): { showAt?: number } {
    if (phase.kind !== 'reveal') return {};
    const left = 1 - (UNFOLDING * beat) / entries.length;
    return { showAt: Math.round(phase.endsAt - left * revealSeconds(view) * 1000) };
  }

  const top = entries.at(-1);
  const best = entries.filter(({ points }) => points === top?.points);
  const cards = entries.map((entry, beat) => ({
    ...cardOf(entry, best.includes(entry)),
    ...at(beat),
  }));
  const last = at(entries.length);
  return blocks(
    caption(text, { tone: 'strong', priority: 'high' }),
    { type: 'cards', cards, priority: 'high' },
    top && hero(best.length > 1 ? 'A tie!' : `+${top.points}`, { tone: 'good', ...last }),
    top &&
      best.length === 1 &&
      caption([top.isSweep ? 'A clean sweep for ' : 'The laugh goes to ', { seat: top.author }], {
        place: 'under',
        ...last,
      }),
  );
}

function cardOf({ author, text, voters, cheers, points }: JudgedEntry, isBest: boolean): Card {
  const audience =
    cheers > 0 ? `${counted(cheers, 'spectator')}${voters.length > 0 ? ',' : ''}` : '';
  const from = voters.length + cheers > 0 ? ` from ${audience}`.trimEnd() : '';
  return {
    text: text ?? '…',
    authors: [author],
    verdict:
      text === null
        ? toned('muted', 'wrote nothing')
        : toned(points > 0 ? 'good' : 'muted', `+${points}${from}`),
    chosenBy: voters,
    ...(isBest && points > 0 && { tone: 'good' }),
  };
}

export function scores(view: PunchlineView): { seat: Seat; score: string }[] {
  return [...pointsOf(view).entries()]
    .sort(([, one], [, other]) => other - one)
    .map(([seat, points]) => ({ seat, score: `${points}pts` }));
}

export function describe(view: PunchlineView): string[] {
  const table = scores(view).map(({ seat, score }) => `${view.names[seat]}: ${score}`);
  return [...phaseLines(view), `Scores: ${table.join(', ')}`];
}

function phaseLines({ phase, names, verdicts }: PunchlineView): string[] {
  if (phase.kind === 'writing')
    return phase.prompt === null ? [] : [`Your prompt: ${phase.prompt}`];
  if (phase.kind === 'voting') return [phase.prompt, ...phase.lines.map((line) => `- ${line}`)];
  const verdict = verdicts.at(-1);
  return verdict
    ? [verdict.prompt, ...verdict.entries.map((entry) => entryText(names, entry))]
    : [];
}

export function debrief({ names, verdicts }: PunchlineView): Section[] {
  return verdicts.map(({ round, prompt: text, entries }) => ({
    title: `${roundText(round)}: ${text}`,
    lines: entries.toReversed().map((entry) => entryText(names, entry)),
  }));
}

export function awards({ names, verdicts }: PunchlineView): Award[] {
  const entries = verdicts.flatMap((verdict) => verdict.entries);
  const lines = entries.map(({ author, text, voters, cheers }) => {
    const merit = voters.length + cheers;
    return {
      title: 'Best line',
      seat: author,
      reason: `"${text}", with ${counted(merit, 'vote')}`,
      merit,
    };
  });
  const sweeps = names.map((_, seat) => {
    const merit = entries.filter(({ author, isSweep }) => author === seat && isSweep).length;
    return { title: 'Crowd pleaser', seat, reason: counted(merit, 'clean sweep'), merit };
  });
  return [...lines, ...sweeps].filter(({ merit }) => merit > 1);
}
