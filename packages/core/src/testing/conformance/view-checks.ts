import type { AnyGame } from '../../game.ts';
import { seenBy } from '../../match/index.ts';
import { quickRng } from '../../random/index.ts';
import {
  deepFreeze,
  ensure,
  ensureJson,
  ensureReadable,
  ensureSame,
  throughJson,
} from './ensure.ts';
import { atEveryEnd, atEveryPosition, atSomePositions, type Subject } from './subject.ts';
import type { Position, Trial } from './trial.ts';

export function touchedIsTruthful(subject: Subject): void {
  const { game } = subject;
  atEveryPosition(subject, ({ match, touched }, { viewers, positions }) => {
    const before = positions[match.steps - 2]?.match;
    if (!touched || !before) return;

    for (const viewer of viewers) {
      if (viewer !== null && touched.includes(viewer)) continue;
      const fault = `The view of ${viewer ?? 'a spectator'} changed, but is not among the touched.`;
      ensureSame(game.view(before.state, viewer), game.view(match.state, viewer), fault);
    }
  });
}

export function viewsCanBeShown(subject: Subject): void {
  const { game } = subject;
  function showToAll({ match }: Position, { viewers }: Trial): void {
    for (const viewer of viewers) {
      const view = game.view(match.state, viewer);
      ensureJson(view, 'view');
      ensureShowable(game, deepFreeze(throughJson(view)));
    }
  }

  atSomePositions(subject, showToAll);
  atEveryEnd(subject, showToAll);
}

export function moderatorsOnlyWatch(subject: Subject): void {
  const { game } = subject;
  atSomePositions(subject, ({ match }) => {
    const view = game.moderatorView?.(match.state);
    if (view === undefined) return;
    ensureJson(view, "moderator's view");
    ensureShowable(game, deepFreeze(throughJson(view)));
    ensure(game.prompt(view) === null, 'A moderator has a prompt.');
  });
}

function ensureShowable(game: AnyGame, view: unknown): void {
  const { phase, timer, waiting } = game.banner(view);
  ensure(phase !== '', 'The banner names no phase.');
  ensureReadable(`${phase} ${waiting ?? ''}`, 'The banner');
  ensure(!timer || (Number.isFinite(timer.endsAt) && timer.seconds > 0), 'A timer is broken.');

  const board = game.describe(view);
  ensure(board.length > 0, 'The board has no lines.');
  for (const line of board) ensureReadable(line, 'A line of the board');
  for (const { title, lines } of game.record?.(view) ?? []) {
    for (const line of [title, ...lines]) ensureReadable(line, 'A line of the record');
  }
  for (const { score } of game.scores?.(view) ?? []) ensureReadable(score, 'A running score');
}

export function debriefsCanBeShown(subject: Subject): void {
  const { game } = subject;
  atEveryEnd(subject, ({ match }, { viewers }) => {
    for (const { title, seat, reason } of game.awards?.(game.view(match.state, null)) ?? []) {
      ensureReadable(`${title} ${reason}`, 'An award');
      ensure(viewers.includes(seat), `The award "${title}" goes to a seat that does not exist.`);
    }
    for (const viewer of viewers) {
      for (const { title, lines } of game.debrief(throughJson(game.view(match.state, viewer)))) {
        for (const line of [title, ...lines]) ensureReadable(line, 'A line of the debrief');
      }
    }
    for (const award of game.awards?.(throughJson(game.view(match.state, null))) ?? []) {
      ensureReadable(`${award.title} ${award.reason}`, 'An award');
      ensure(viewers.includes(award.seat), `${award.title} goes to a seat that does not exist.`);
    }
  });
}

export function noticesAreReadable(subject: Subject): void {
  const { game } = subject;
  atEveryPosition(subject, ({ notices }, { seats }) => {
    for (const { text, to } of notices) {
      ensureReadable(text, 'A notice');
      const isDeliverable = to === 'everyone' || to.seats.every((seat) => seats.includes(seat));
      ensure(isDeliverable, `"${text}" goes to a seat that does not exist.`);
    }
  });

  const rng = quickRng(0);
  atSomePositions(subject, ({ match, present }) => {
    for (const seat of present) {
      const seen = seenBy(game, match, { seat, level: 'normal' });
      ensureReadable(game.remark?.(seen, rng) ?? '', "A bot's remark");
    }
  });
}
