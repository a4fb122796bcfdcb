// Plays Mafia's bots against each other, for docs/games/mafia.md.
// Name `levels`, `presets`, `tells` or `reading` to measure only those.
import { readFileSync } from 'node:fs';
import { PRESET_IDS, type Preset } from '../../packages/core/src/games/mafia/presets.ts';
import { accuracyOf, readCorpus } from '../../packages/core/src/games/mafia/testing/chat-corpus.ts';
import { winRates } from '../../packages/core/src/games/mafia/testing/simulate.ts';
import { tellsIn } from '../../packages/core/src/games/mafia/testing/tells.ts';

const LEVEL_MATCHES = 400;
const PRESET_MATCHES = 500;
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
  console.log('7 players: % won by town / mafia');
  for (const [town, level] of PAIRINGS) {
    const rates = winRates({ players: 7, matches: LEVEL_MATCHES, town, mafia: level });
    console.log(`${town} town, ${level} mafia: ${percent(rates.town)} / ${percent(rates.mafia)}`);
  }
}

/** `balanced` is measured under the club rules, which it comes with. */
function balanceOf(preset: Preset, players: number): string {
  const rates = winRates({
    players,
    options: { preset, club: preset === 'balanced' },
    matches: PRESET_MATCHES,
    town: 'normal',
    mafia: 'normal',
  });
  return [rates.town, rates.mafia, rates.jester].map(percent).join(' / ');
}

function presets(): void {
  console.log('Normal bots: % won by town / mafia / jester');
  for (let players = 5; players <= 12; players++) {
    const cells = PRESET_IDS.map((preset) => `${preset} ${balanceOf(preset, players)}`);
    console.log(`${players} players: ${cells.join(', ')}`);
  }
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
for (const [name, measure] of Object.entries({ levels, presets, tells, reading })) {
  if (asked.length === 0 || asked.includes(name)) measure();
}
