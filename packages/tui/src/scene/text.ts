import type { Icon, TextBlock } from '@parlor/core/scene';
import {
  beside,
  bigText,
  BLANK,
  bold,
  centred,
  firstThatFits,
  fitted,
  framed,
  hasBigLetters,
  pixelArt,
  styled,
  widest,
  widthOf,
  wrapped,
} from '../drawing/index.ts';
import type { Look, Picture, Row, Scale } from '../drawing/index.ts';
import { ESSENTIAL, toneLook, wordsRow, type SceneContext, type Version } from './context.ts';

/** Longer lines are hard to read. */
export const WIDEST_TEXT = 84;

const ICON_ART: Readonly<Record<Icon, readonly string[]>> = {
  moon: ['..###...#', '.##......', '.##...#..', '.##......', '..###....'],
  sunrise: ['#...#...#', '.........', '...###...', '..#####..', '#########'],
  ballot: ['..###..', '..###..', '#.....#', '#######', '#######'],
  scales: ['.#######.', '.#..#..#.', '###.#.###', '....#....', '..#####..'],
  grave: ['..#..', '#####', '..#..', '..#..', '.###.'],
  flag: ['######', '####..', '######', '#.....', '#.....'],
  crown: ['#..#..#', '##.#.##', '#######', '#######', '.#####.'],
};

export function textVersions(block: TextBlock, context: SceneContext): Version[] {
  const look = toneLook(block.tone);
  // Words that have a colour of their own are not dimmed with the rest.
  const lines = block.lines.map((line) =>
    wordsRow(line, context).map((span) => (span.colour ? span : { ...look, ...span })),
  );

  switch (block.kind) {
    case 'hero':
      return heroVersions(block, lines[0] ?? [], look);
    case 'question':
      return [
        {
          worth: ESSENTIAL,
          draw: (columns) =>
            caption(
              lines.map((line) => bold(line)),
              columns,
            ),
        },
        { worth: 32, draw: (columns) => questionCard(lines, Math.min(columns, WIDEST_TEXT)) },
      ];
    case 'list':
      return [
        { worth: ESSENTIAL, draw: (columns) => lines.flatMap((line) => wrapped(line, columns, 2)) },
      ];
    case undefined:
      return [{ worth: ESSENTIAL, draw: (columns) => caption(lines, columns) }];
  }
}

/** Each row is centred, and the picture is no wider than its longest. */
function caption(lines: readonly Row[], columns: number): Picture {
  const rows = lines.flatMap((line) => broken(line, Math.min(columns, WIDEST_TEXT)));
  return rows.map((line) => fitted(line, widest(rows), 'centre'));
}

/** A line that is too long breaks after a sentence or at a dot, if it has one, or else anywhere. */
function broken(line: Row, columns: number): Picture {
  if (widthOf(line) <= columns) return [line];
  const at = line.findIndex(({ text }) => text === ' · ' || text.endsWith('. '));
  if (at === -1) return wrapped(line, columns);

  const head = line.slice(0, line[at]?.text === ' · ' ? at : at + 1);
  return [...wrapped(head, columns), ...broken(line.slice(at + 1), columns)];
}

function questionCard(lines: readonly Row[], columns: number): Picture {
  const text = caption(
    lines.map((line) => bold(line)),
    columns - 12,
  );
  const size = { columns, rows: text.length + 4 };
  return framed([BLANK, ...centred(text, columns - 4)], size, { look: { colour: 'yellow' } });
}

function heroVersions({ icon, priority }: TextBlock, line: Row, look: Look): Version[] {
  const isMoment = priority === 'high';
  const plain = (columns: number): Picture => caption([bold(line)], columns);
  const isDrawable = line.every(({ text }) => hasBigLetters(text));

  function letters(scale: Scale): Picture {
    return beside(
      line.map(({ text, colour, dim }) => bigText(text, { colour, dim }, scale)),
      2,
    );
  }
  function illustrated(scale: Scale): Picture {
    if (!icon) return letters(scale);
    const art = pixelArt(ICON_ART[icon], { colour: look.colour }, scale);
    return beside([art, letters(scale)], scale === 'large' ? 5 : 3);
  }
  function boxed(columns: number): Picture {
    const text = plain(columns - 8).map((one) => styled({}, '  ', one, '  '));
    const size = { columns: widest(text) + 4, rows: text.length + 2 };
    return framed(text, size, { isHeavy: true, look: { colour: look.colour } });
  }
  const sized = (scale: Scale, ...others: ((columns: number) => Picture)[]): Version['draw'] => {
    const drafts = isDrawable ? [() => illustrated(scale), () => letters(scale)] : [];
    return (columns) =>
      firstThatFits(
        { columns, rows: Infinity },
        ...drafts,
        ...others.map((draw) => () => draw(columns)),
      );
  };

  const small = sized('small', boxed);
  return [
    ...(isMoment ? [{ worth: ESSENTIAL, draw: plain }] : []),
    { worth: isMoment ? 75 : 55, draw: small },
    { worth: 40, draw: sized('large', small) },
  ];
}
