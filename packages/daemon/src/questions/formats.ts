import { Unreadable } from './reading.ts';

/** How files look that Parlor does not read. Split at commas, they could pass for a sheet. */
const OTHER_FORMATS: readonly (readonly [name: string, sign: RegExp])[] = [
  ['XML or HTML', /(?<![^])\s*<(?:\?xml|!doctype|!--|html|quiz|questions?|table)/i],
  ['RTF', /(?<![^])\{\\rtf/],
  ['YAML', /^ *- +(?:question|q|prompt)\w*: |\?["']?: *\n *- |^questions: *$/im],
  ['TOML or INI', /^(?:question|q)\w* *= */im],
  ['GIFT', /^::[^:\n]+::|\{\s{0,20}[=~][^{}]{1,2000}\}/m],
  [
    'marked lines',
    /^(?:#Q |\^ |Q\d*: .{1,500}\bA: |[ *]{0,8}(?:A|Ans|(?:correct )?answer) ?\d*\**:)/im,
  ],
];

export function unknownFormat(format: string): Unreadable {
  return new Unreadable(
    `it looks like ${format}, a format that Parlor does not read. ` +
      'Save it as CSV or xlsx with the columns "Question" and "Answer", or as JSON.',
  );
}

/** Refuses a text without a header if it bears the signs of some other format. */
export function refuseOtherFormats(text: string): void {
  const [format] = OTHER_FORMATS.find(([, sign]) => sign.test(text)) ?? [];
  if (format) throw unknownFormat(format);
}
