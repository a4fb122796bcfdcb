import { isRefusal } from '@parlor/core';
import type { GameListing } from '@parlor/core/protocol';
import { columns, flagUsage } from '@parlor/node/command-line';
import { FLAGS } from './flags.ts';
import { MENU, SUBCOMMANDS, type Subcommand } from './subcommands.ts';

function words(...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function examplesOf({ name, examples }: Subcommand, games: readonly GameListing[]): string[] {
  return examples.map((example, index) => {
    const game = games[index % games.length]?.id ?? 'GAME';
    return `  ${words('mafia-tui', name, example.replace('GAME', game))}`;
  });
}

/** Only the help that speaks of games waits for the daemon's program to list them. */
async function gamesFor(subcommand: Subcommand): Promise<readonly GameListing[]> {
  if (subcommand !== MENU && !subcommand.operands.includes('[GAME]')) return [];
  const games = await (await import('../local/daemon-program.ts')).localGames();
  return isRefusal(games) ? [] : games;
}

export async function helpFor(subcommand: Subcommand): Promise<string> {
  const games = await gamesFor(subcommand);
  const { name, operands, summary, flags } = subcommand;
  const commands = SUBCOMMANDS.map(
    (each) => [words(each.name, each.operands[0]), each.summary] as const,
  );
  const opening =
    subcommand === MENU
      ? [
          'Parlor: game night in the terminal.',
          '',
          'Usage: mafia-tui [COMMAND] [FLAGS]',
          '',
          'Commands',
          ...columns([['(none)', summary], ...commands]),
        ]
      : [`${summary}.`, '', words('Usage: mafia-tui', name, ...operands, '[FLAGS]')];

  return [
    ...opening,
    ...(games.length > 0
      ? ['', 'Games', ...columns(games.map(({ id, blurb }) => [id, blurb]))]
      : []),
    '',
    'Flags',
    ...columns([
      ...flags.map((flag) => [flagUsage(flag, FLAGS[flag]), FLAGS[flag].help] as const),
      [
        '--help',
        subcommand === MENU ? "Show this, or after a command that command's" : 'Show this',
      ],
      ['--version', 'Show the version'],
    ]),
    '',
    'Examples',
    ...examplesOf(subcommand, games),
    ...(subcommand === MENU
      ? SUBCOMMANDS.flatMap((each) => examplesOf(each, games).slice(0, 2))
      : []),
  ].join('\n');
}
