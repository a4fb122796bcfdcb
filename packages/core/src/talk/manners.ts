import type { Seat } from '../step.ts';

/** A way of speaking. Its words hold no opinion, so they fit any sentence. */
export interface Manner {
  readonly openers: readonly string[];
  readonly closers: readonly string[];
  readonly stop: '.' | '!' | '...';
  readonly isLowerCase?: true;
}

function manner(openers: string, closers: string, stop: Manner['stop'] = '.'): Manner {
  return { openers: openers.split('|'), closers: closers.split('|'), stop };
}

const MANNERS: readonly Manner[] = [
  manner(
    'Look|Listen|Bottom line|Straight up|Plainly|Short version',
    'period|end of story|full stop|simple|deal with it',
  ),
  manner(
    'Kindly note|With respect|Forgive me|Pardon me|Dear friends|Begging your pardon',
    'I regret to add|my dears|with apologies|in all courtesy|dear friends',
  ),
  manner(
    'Hark|Alas|Behold|By the stars|Upon my soul|O friends',
    'by thunder|upon my life|by the moon|heaven help us|mark it well',
    '!',
  ),
  manner('Um|Oh dear|Er|Gosh|Oh gosh|Eek', 'um|oh dear|eep|gulp|oh help', '...'),
  manner(
    'For the record|On balance|By my notes|In brief|Strictly speaking|To be precise',
    'per my notes|on paper|by my count|as it stands|in summary',
  ),
  { ...manner('tbh|ngl|lol|honestly|lowkey|bro', 'lol|tbh|fr|ngl|haha'), isLowerCase: true },
  manner('Well now|Mind you|Bless me|At my age|Dearie me|Now then', 'dearie|pet|love|bless|mind'),
  manner(
    'Ahoy|Avast|Arr|Belay that|By the tides|Shiver me timbers',
    'matey|shipmates|arr|by the mast|me hearties',
    '!',
  ),
  manner(
    'Attention|Status report|Be advised|Listen up|At ease|Field report',
    'over|over and out|troops|that is all|carry on',
  ),
  manner('Ooh|Wow|Whee|Oh boy|Fun fact|Goodness', 'folks|friends|wow|yay|team', '!'),
  manner('Sigh|Ugh|Naturally|Oh joy|Yawn|Typical', 'as usual|for my sins|sigh|shockingly|alas'),
  manner(
    'Hmm|Curious|Mm|Slowly now|Between us|In the end',
    'in the end|as the wind blows|for now|somehow|in a way',
    '...',
  ),
];

/**
 * It goes by the name, and so says nothing of the role, and a bot keeps it from match to match.
 * Where two names would share one, the later seat takes the next.
 */
export function mannerOf(names: readonly string[], seat: Seat): Manner {
  const free = [...MANNERS];
  let chosen: Manner | undefined;
  for (const name of names.slice(0, seat + 1)) {
    if (free.length === 0) free.push(...MANNERS);
    const sum = Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0);
    const liked = MANNERS[sum % MANNERS.length];
    [chosen] = free.splice(
      Math.max(
        0,
        free.findIndex((each) => each === liked),
      ),
      1,
    );
  }
  if (!chosen) throw new RangeError(`There is no seat ${seat}.`);
  return chosen;
}
