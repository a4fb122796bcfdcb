import type { Section } from '../../game.ts';
import { announce, tell, type Notice } from '../../step.ts';
import { counted, listed } from '../../text/index.ts';
import { outcomeOf, pointsText } from './scoring.ts';
import { namesOf, type Player, type Reveal, type RevealedLie } from './state.ts';

function lieLine(players: readonly Player[], { text, authors, victims }: RevealedLie): string {
  const fooled = listed(namesOf(players, victims)) || 'nobody';
  if (authors.length === 0) return `The decoy "${text}" fooled ${fooled}`;
  return `${listed(namesOf(players, authors))} fooled ${fooled} with "${text}"`;
}

function truthLine({ truth }: Reveal): string {
  return `The correct answer is: ${truth}`;
}

function findersLine(players: readonly Player[], { finders }: Reveal): string {
  return `${listed(namesOf(players, finders)) || 'Nobody'} found the truth`;
}

export function revealLines(players: readonly Player[], reveal: Reveal): string[] {
  const lies = reveal.lies.map((lie) => lieLine(players, lie));
  return [...lies, truthLine(reveal), findersLine(players, reveal)];
}

export function scoresLine(players: readonly Player[]): string {
  const { standings } = outcomeOf(players);
  const scores = standings.map(({ seat, score }) => `${players[seat]?.name} ${score}`);
  return `Scores: ${scores.join(', ')}`;
}

/** All are sent as the reveal begins; only a board takes its time. */
export function revealNotices(players: readonly Player[], reveal: Reveal): Notice[] {
  const verdicts = reveal.gains.flatMap((gain, seat) => {
    if (players[seat]?.hasLeft) return [];
    return reveal.finders.includes(seat)
      ? tell(seat, `correct! +${pointsText(gain)}`, 'good')
      : tell(seat, `wrong! +${pointsText(gain)}`, gain > 0 ? undefined : 'bad');
  });

  return [
    ...reveal.lies.map((lie) => announce(lieLine(players, lie))),
    announce(truthLine(reveal), 'heading'),
    announce(findersLine(players, reveal), 'detail'),
    ...verdicts,
    announce(scoresLine(players), 'detail'),
  ].map((notice) => ({ code: 'reveal', ...notice }));
}

export function debriefOf(players: readonly Player[], reveals: readonly Reveal[]): Section[] {
  const questions = reveals.map((reveal, index) => ({
    title: `Question ${index + 1}`,
    lines: [reveal.question, ...revealLines(players, reveal)],
  }));
  return [{ title: 'Who fooled whom', lines: foolingLines(players, reveals) }, ...questions];
}

/** One line for each player who fooled anyone, the best liar first. */
function foolingLines(players: readonly Player[], reveals: readonly Reveal[]): string[] {
  const lies = reveals.flatMap((reveal) => reveal.lies);
  const lines = players
    .map(({ name }, seat) => {
      const own = lies.filter(({ authors }) => authors.includes(seat));
      return { name, victims: own.flatMap(({ victims }) => namesOf(players, victims)) };
    })
    .filter(({ victims }) => victims.length > 0)
    .sort((one, other) => other.victims.length - one.victims.length)
    .map(({ name, victims }) => `${name} fooled ${listed(tallied(victims))}`);
  return lines.length > 0 ? lines : ['Nobody fooled anybody'];
}

/** `bob`, `cy (2 times)`. */
function tallied(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times === 1 ? name : `${name} (${counted(times, 'time')})`;
  });
}
