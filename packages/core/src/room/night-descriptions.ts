// Plans, awards and packs in words, for every client.
import { optionText } from '../options.ts';
import type { NightEntry, NightPlan, PackList, PlannedGame } from '../protocol/index.ts';
import type { GameNight, NightAward, SavedNights, Tally } from '../protocol/index.ts';
import type { ItemField } from '../supply.ts';
import { counted, listed } from '../text/index.ts';

/** The pack of what members add. It can be picked while it is still empty. */
export const MEMBERS_PACK = 'members';

const MOST_NAMED = 8;
const MOST_AWARDS = 5;
/** A feat that more players share is no feat. */
export const MOST_WINNERS = 3;

/** The few awards that are given. Those that go to somebody who has none yet come first. */
export function awardsOf({ awards = [] }: GameNight): NightAward[] {
  const honoured = new Set<string>();
  const firsts: NightAward[] = [];
  const rest: NightAward[] = [];
  for (const award of awards.filter(({ winners }) => winners.length <= MOST_WINNERS)) {
    const isFirst = award.winners.some(({ id }) => !honoured.has(id));
    (isFirst ? firsts : rest).push(award);
    for (const { id } of award.winners) honoured.add(id);
  }
  return [...firsts, ...rest].slice(0, MOST_AWARDS);
}

export function winnersOf({ winners }: NightAward): string {
  return listed(winners.map(({ name }) => name));
}

/** `Best liar: ann (had lies picked 5 times)`. */
export function describeAward(award: NightAward): string {
  return `${award.title}: ${winnersOf(award)} (${award.reason})`;
}

/** `about 45 minutes`, `about 1 h 20`. */
export function lengthText(minutes: number): string {
  if (minutes < 60) return `about ${counted(minutes, 'minute')}`;
  return `about ${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, '0')}`;
}

/** `questions 5, from Science`; empty for an entry with no set-up of its own. */
export function setUpText({ options = {}, packs = [] }: NightEntry): string {
  const settings = Object.entries(options).map(([name, value]) => `${name} ${optionText(value)}`);
  return [...settings, ...(packs.length > 0 ? [`from ${listed(packs)}`] : [])].join(', ');
}

/** Who has no seat, or how many players are lacking; null if all is well. */
export function seatingText({ sittingOut, missing }: PlannedGame): string | null {
  if (missing > 0) return `needs ${counted(missing, 'more player')}`;
  if (sittingOut.length === 0) return null;
  const who = sittingOut.length > MOST_NAMED ? `${sittingOut.length} people` : listed(sittingOut);
  return `${who} would sit out`;
}

/** `3 games, about 45 minutes, everybody plays`. */
export function planSummary({ games, minutes }: NightPlan): string {
  const parts = [counted(games.length, 'game'), lengthText(minutes)];
  const waiting = new Set(games.flatMap(({ sittingOut }) => sittingOut)).size;
  if (games.some(({ missing }) => missing > 0)) parts.push('needs more players');
  else parts.push(waiting > 0 ? `${waiting} would sit one out` : 'everybody plays');
  return parts.join(', ');
}

export function titlesOf({ games }: NightPlan): string {
  return games.map(({ title }) => title).join(', ');
}

export function describePlan(plan: NightPlan): string[] {
  const lines = plan.games.map((game, place) => {
    const facts = [`${game.minutes} min`, setUpText(game.entry), seatingText(game)];
    return `${place + 1}. ${game.title}: ${facts.filter(Boolean).join('; ')}`;
  });
  return [...lines, planSummary(plan)];
}

export function describeNights({ last, saved }: SavedNights): string[] {
  const nights = [...(last ? [{ ...last, name: 'Last time' }] : []), ...saved];
  if (nights.length === 0) return ['No night is saved.'];
  return nights.map((night) => `${night.name}: ${titlesOf(night)} (${planSummary(night)})`);
}

function talliesText(tallies: readonly Tally[]): string {
  return tallies.map(({ name, count }) => `${name} ${count}`).join(', ');
}

export function describePacks({ lists }: { readonly lists: readonly PackList[] }): string[] {
  return lists.flatMap(({ list, packs, picked, fault, form, yours, authors }) => [
    `The ${list} come from ${listed(picked) || 'every pack'}`,
    ...(fault ? [`  ${fault}`] : []),
    ...packs.map(({ name, count, categories }) => {
      const parts = categories.length > 0 ? ` (${talliesText(categories)})` : '';
      return `  ${name}: ${count}${parts}`;
    }),
    ...(authors.length > 0 ? [`  Added by ${talliesText(authors)}`] : []),
    ...yours.map(({ number, text }) => `  Yours, number ${number}: ${text}`),
    ...(form ? [`  To add one: ${form.noun} ${form.fields.map(fieldText).join(' | ')}`] : []),
  ]);
}

function fieldText({ label, isOptional }: ItemField): string {
  return isOptional ? `[${label.toUpperCase()}]` : label.toUpperCase();
}
