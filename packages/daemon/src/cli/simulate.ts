import { randomInt } from 'node:crypto';
import {
  BOT_LEVELS,
  isRefusal,
  optionText,
  parseOption,
  withDefaults,
  type AnyGame,
  type OptionValue,
} from '@parlor/core';
import { findGame } from '@parlor/core/games';
import {
  simulate as playMatches,
  type Simulation,
  type SimulationReport,
} from '@parlor/core/match';
import { ROOM_OPTIONS } from '@parlor/core/room';
import { counted, listed } from '@parlor/core/text';
import { columns, UsageError, type Row } from '@parlor/node/command-line';
import { fetchStock } from '../hub/rooms/night-queries.ts';
import { suppliersFromFlags } from '../questions/supplier.ts';
import type { SIMULATE_FLAGS } from './flags.ts';
import { offeredGames } from './offered-games.ts';
import { progressBar } from './progress-bar.ts';
import type { Run } from './subcommand.ts';

export const simulate: Run<typeof SIMULATE_FLAGS> = async ({ operands: [named], flags }) => {
  const offered = await offeredGames(flags.game);
  const id = named ?? (flags.game.length > 0 ? offered.at(-1)?.id : undefined);
  if (id === undefined) throw new UsageError('simulate needs a GAME.');
  const game = findGame(id, offered);
  if (!game) {
    const games = listed(offered.map((each) => each.id));
    throw new UsageError(`There is no game "${id}". The games are ${games}.`);
  }

  const { botLevel, ...options } = readSettings(game, flags.set);
  const stock = game.supplier && (await fetchStock(suppliersFromFlags(flags), game.supplier.needs));
  if (isRefusal(stock)) throw new Error(stock.message);

  const report = play(game, {
    players: flags.players ?? game.table(withDefaults(game.options, options)).idealSeats,
    matches: flags.matches,
    seed: flags.seed ?? randomInt(1_000_000),
    options,
    level: BOT_LEVELS.find((level) => level === botLevel),
    stock,
  });
  console.log(flags.json ? JSON.stringify(report) : describe(game, report));
};

function readSettings(
  game: AnyGame,
  assignments: readonly (readonly [string, string])[],
): Record<string, OptionValue> {
  const specs = { ...game.options, botLevel: ROOM_OPTIONS.botLevel };
  const settings = assignments.map(([option, value]): [string, OptionValue] => {
    const setting = parseOption(specs, option, value);
    if (isRefusal(setting)) throw new UsageError(`--set ${option}: ${setting.message}`);
    return [setting.name, setting.value];
  });
  return Object.fromEntries(settings);
}

function play(game: AnyGame, simulation: Simulation): SimulationReport {
  const bar = progressBar(process.stderr);
  const matches = playMatches(game, simulation);

  let turn = matches.next();
  for (; !turn.done; turn = matches.next()) bar.show(turn.value.played / turn.value.matches);
  bar.clear();

  if (isRefusal(turn.value)) throw new UsageError(turn.value.message);
  return turn.value;
}

function describe(game: AnyGame, report: SimulationReport): string {
  const changed = Object.entries(report.options)
    .filter(([name, value]) => value !== game.options[name]?.default)
    .map(([name, value]) => `${name}=${optionText(value)}`);
  const facts = [
    counted(report.matches, 'match', 'matches'),
    counted(report.players, `${report.level} bot`),
    ...changed,
    `seed ${report.seed}`,
  ];
  return [`${game.title}: ${facts.join(', ')}`, ...columns(figures(report))].join('\n');
}

function figures(report: SimulationReport): Row[] {
  if ('meanScore' in report) return [['mean score', report.meanScore.toFixed(3)]];
  return Object.entries(report.winRates).map(([side, rate]) => [
    side,
    `${(rate * 100).toFixed(1).padStart(5)}%`,
  ]);
}
