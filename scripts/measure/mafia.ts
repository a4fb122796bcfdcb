// Plays Mafia's bots against each other, for docs/games/mafia.md.
// Name `levels`, `balanced`, `club`, `tells` or `reading` to measure only those.
import { readFileSync } from 'node:fs';
import type { Options } from '../../packages/core/src/games/mafia/options.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../packages/core/src/games/mafia/presets.ts';
import { accuracyOf, readCorpus } from '../../packages/core/src/games/mafia/testing/chat-corpus.ts';
import { winRates } from '../../packages/core/src/games/mafia/testing/simulate.ts';
import { tellsIn } from '../../packages/core/src/games/mafia/testing/tells.ts';

const LEVEL_MATCHES = 1000;
const BALANCED_MATCHES = 800;
const CLUB_MATCHES = 100;
const ROOM_MATCHES = 150;
const PAIRINGS = [
  ['normal', 'normal'],
  ['expert', 'normal'],
  ['normal', 'expert'],
] as const;

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function levels(): void {
  console.log(`7 players, ${LEVEL_MATCHES} matches: % won by town / mafia`);
  for (const [town, level] of PAIRINGS) {
    const rates = winRates({ players: 7, matches: LEVEL_MATCHES, town, mafia: level });
    console.log(`${town} town, ${level} mafia: ${percent(rates.town)} / ${percent(rates.mafia)}`);
  }
}

function townWinsBySize(options: Partial<Options>, matches: number): void {
  console.log(`${JSON.stringify(options)}, normal bots, ${matches} matches: % won by town`);
  for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
    const { town } = winRates({ players, options, matches, town: 'normal', mafia: 'normal' });
    console.log(`${players} players: ${percent(town)}`);
  }
}

function balanced(): void {
  townWinsBySize({ preset: 'balanced' }, BALANCED_MATCHES);
}

function club(): void {
  townWinsBySize({ club: true }, CLUB_MATCHES);
}

function tells(): void {
  console.log('Day 1 in real rooms: how often a mafioso has more than a townsperson, in %');
  for (const [habit, share] of Object.entries(tellsIn(ROOM_MATCHES))) {
    console.log(`${habit}: ${percent(share)}`);
  }
}

function reading(): void {
  const file = '../../packages/core/src/games/mafia/testing/chat-held-out.txt';
  const lines = readCorpus(readFileSync(new URL(file, import.meta.url), 'utf8'));
  const { labels, precision, recall } = accuracyOf(lines);
  console.log(`Held out: ${lines.length} lines, ${labels} labels`);
  console.log(`precision ${percent(precision)}%, recall ${percent(recall)}%`);
}

const asked = process.argv.slice(2);
for (const [name, measure] of Object.entries({ levels, balanced, club, tells, reading })) {
  if (asked.length === 0 || asked.includes(name)) measure();
}
