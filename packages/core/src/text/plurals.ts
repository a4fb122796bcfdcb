import pluralize from 'pluralize';

/** Words that merely end in s. Case cannot tell them apart, since packs capitalise `Potatoes` too. */
const NOT_PLURALS = new Set(
  [
    'mars ares eros hades hermes ceres eris atlas achilles hercules ulysses socrates archimedes',
    'aries pisces moses judas thomas james charles jules miles giles lucas nicholas andreas carlos',
    'agnes frances mercedes douglas hans lars niels jacques georges yves',
    'wales athens naples texas kansas arkansas dallas vegas angeles laos honduras barbados caracas',
    'lagos brussels cannes nantes reims tours orleans versailles thames ganges andes rhodes leeds',
    'flanders algiers bruges lourdes thebes cairns queens aires',
    'adams andrews banks brooks burns collins daniels davies dickens edwards evans gates hanks',
    'hobbes holmes hopkins hughes jacobs jobs johns jones keats marks matthews michaels owens',
    'peters phillips richards roberts rogers rubens simmons spears stevens watts waters wells',
    'williams woods yeats brahms descartes cervantes',
    'jaws aliens windows adidas news lens aids chaos canvas species series physics politics',
  ].flatMap((words) => words.split(' ')),
);

/** `Paris`, `Venus` and `glass` need no place in the list. */
const SINGULAR_ENDING = /(?:ss|us|is)$/;
const PLURALS_LIKE_SINGULARS = /^(?:emu|gnu|guru|menu|tutu|kiwi|ski|taxi|bikini|safari|yeti)s$/;
const SHORTEST_PLURAL = 3;

/** What a lower-case English word may be the plural of: `brownies` gives `browny` and `brownie`. */
export function singularsOf(word: string): string[] {
  if (PLURALS_LIKE_SINGULARS.test(word)) return [word.slice(0, -1)];
  if (word.length < SHORTEST_PLURAL || NOT_PLURALS.has(word) || SINGULAR_ENDING.test(word)) {
    return [];
  }
  return [pluralize.singular(word), word.replace(/(?<=[a-z]{3})s$/, '')];
}
