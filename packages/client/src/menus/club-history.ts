// The pages of a club's finished matches.
import { dayOf } from '@parlor/core/club';
import type { PastMatch } from '@parlor/core/protocol';
import type { Result } from '../prompts/shown-prompt.ts';
import { matchFileName } from '../wording.ts';
import { opening, waitingNotes, type ClubKit } from './club-pages.ts';
import { rowsUnder, type ListPage, type MaybeRow } from './paged-menu.ts';

export function historyPage(kit: ClubKit, number: number): ListPage {
  const { state, known, go } = kit;
  const page = { kind: 'list', id: `history ${number}`, title: 'History' } as const;
  const history = known?.history;
  if (!history?.ok) return { ...page, notes: waitingNotes(history), rows: [] };

  const { matches, pages } = history;
  const turnTo = (other: number, label: string): MaybeRow => ({
    id: label,
    label,
    run: () => go({ page: 'history', number: other, from: state.from }),
  });
  return {
    ...page,
    title: pages > 1 ? `History · ${number} of ${pages}` : 'History',
    notes: matches.length === 0 ? [{ text: 'No match has been finished here yet.' }] : [],
    rows: [
      ...matches.map((match) => ({
        id: `match ${match.number}`,
        label: `#${match.number} ${match.title}`,
        value: winnersOf(match),
        group: dayOf(match.endedAt),
        run: opening(kit, { page: 'match', match }),
      })),
      ...rowsUnder(undefined, [
        number < pages && turnTo(number + 1, 'Older matches'),
        number > 1 && turnTo(number - 1, 'Newer matches'),
      ]),
    ],
  };
}

function winnersOf({ standings }: PastMatch): string {
  const [first, ...others] = standings.filter(({ won }) => won);
  if (!first) return 'no winner';
  return `won by ${first.name}${others.length > 0 ? ` +${others.length}` : ''}`;
}

export function matchPage(kit: ClubKit, match: PastMatch): ListPage {
  const { connection, saveFile, showReplay, tell } = kit;
  const { number, title, headline, endedAt, season, standings } = match;

  async function withFile(use: (text: string) => Result | Promise<Result>): Promise<Result> {
    const reply = await connection.ask<'replay'>({ type: 'replay', number });
    return reply.ok ? use(`${JSON.stringify(reply.file)}\n`) : reply;
  }

  const places = standings.map(({ rank, name, score, points }, place) => ({
    id: `place ${place}`,
    label: `${rank}. ${name}`,
    value: score,
    figures: { points },
  }));
  return {
    kind: 'list',
    id: `match ${number}`,
    title: `#${number} ${title}`,
    notes: [{ text: headline, tone: 'strong' }, { text: `${dayOf(endedAt)}, season ${season}` }],
    rows: [
      ...rowsUnder(undefined, [
        showReplay && {
          id: 'watch',
          label: 'Watch the replay',
          run: () => tell(withFile(showReplay)),
        },
        saveFile && {
          id: 'save',
          label: 'Save the match file',
          help: 'For mafia-tui replay and mafia-tui verify.',
          run: () => tell(withFile((text) => saveFile(matchFileName(match), text))),
        },
      ]),
      ...rowsUnder('Standings', places),
    ],
  };
}
