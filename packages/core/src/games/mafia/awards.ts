import type { Award } from '../../game.ts';
import type { Seat } from '../../step.ts';
import { counted } from '../../text/index.ts';
import { isMafia } from './roles/index.ts';
import type { PlayerView, View } from './view.ts';

export function awards(view: View): Award[] {
  return view.players.flatMap((player) =>
    isMafiaSeat(view, player.seat) ? perfectCover(view, player) : sharpestVote(view, player),
  );
}

function isMafiaSeat({ players }: View, seat: Seat): boolean {
  const role = players[seat]?.role;
  return role ? isMafia(role) : false;
}

/** Of two players with as many right votes, the one with fewer wrong ones has more merit. */
function sharpestVote(view: View, { seat }: PlayerView): Award[] {
  const accused = view.polls
    .flatMap((poll) => (poll.kind === 'accusation' ? poll.votes : []))
    .flatMap((vote) => (vote.seat === seat && vote.target !== null ? [vote.target] : []));
  const right = accused.filter((target) => isMafiaSeat(view, target)).length;
  if (right === 0) return [];

  const reason = `named the mafia in ${right} of ${counted(accused.length, 'vote')}`;
  return [{ title: 'Sharpest vote', seat, reason, merit: right + right / accused.length }];
}

function perfectCover({ polls }: View, { seat, death }: PlayerView): Award[] {
  const days = new Set(polls.map(({ day }) => day)).size;
  const wasTried = polls.some((poll) => poll.kind === 'trial' && poll.accused === seat);
  if (death || wasTried || days === 0) return [];

  const reason = `passed for town through ${counted(days, 'day')}`;
  return [{ title: 'Perfect cover', seat, reason, merit: days }];
}
