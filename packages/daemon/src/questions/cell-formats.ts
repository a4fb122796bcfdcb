import { decodeXML, escapeUTF8 } from 'entities';
import { format, getFormatDateInfo, getFormatFromId, isValidFormat, parseDate } from 'numfmt';

/** A date whose look depends on the reader's country. In words, nobody takes a day for a month. */
export const LONG_DATE = 'd mmmm yyyy';
const LOCAL_FORMATS = new Map([
  [getFormatFromId(14), LONG_DATE],
  [getFormatFromId(22), `${LONG_DATE} h:mm`],
]);
const DAYS_FROM_1900_TO_1904 = 1462;
const VALUE_CELL =
  /<((?:\w+:)?)c ([^<>]*)>\s*(?:<\1f\b[^<>]*>(?:[^<>]*<\/\1f>)?\s*)?<\1v>([^<>]+)<\/\1v>/g;

/** Gives a function that turns each formatted number in a sheet's XML into the text that it shows. */
export function cellFormatter(styles: string, workbook: string): (sheet: string) => string {
  const patterns = patternsIn(styles);
  const countsFrom1904 = /\bdate1904=["'](?:1|true)/.test(workbook);

  return (sheet) =>
    sheet.replace(VALUE_CELL, (cell, prefix: string, attributes: string, stored: string) => {
      const pattern = patterns[Number(attribute(attributes, 's'))];
      const value = pattern && valueOf(stored, attribute(attributes, 't'));
      if (!pattern || typeof value !== 'number') return cell;

      const isShifted = countsFrom1904 && attribute(attributes, 't') !== 'd' && hasDate(pattern);
      const shown = format(pattern, isShifted ? value + DAYS_FROM_1900_TO_1904 : value);
      // A format such as `;;;` hides the answers from people who look over the host's shoulder.
      const text = escapeUTF8(shown.trim() || numberText(value));
      return `<${prefix}c ${attributes.replace(/\bt="\w*"/, '')} t="str"><${prefix}v>${text}</${prefix}v>`;
    });
}

/** The number format of each cell style, where it has one. */
function patternsIn(styles: string): (string | undefined)[] {
  const [, formats = ''] = styles.split(/<\/?(?:\w+:)?numFmts\b/, 2);
  const custom = new Map(
    tagsIn(formats, 'numFmt').map((tag) => [
      attribute(tag, 'numFmtId'),
      attribute(tag, 'formatCode'),
    ]),
  );

  const [, cellStyles = ''] = styles.split(/<\/?(?:\w+:)?cellXfs\b/, 2);
  return tagsIn(cellStyles, 'xf').map((tag) => {
    const id = attribute(tag, 'numFmtId');
    const builtIn = getFormatFromId(Number(id));
    const pattern = custom.get(id) ?? LOCAL_FORMATS.get(builtIn) ?? builtIn;
    return pattern && !/^(?:general|@)$/i.test(pattern) && isValidFormat(pattern)
      ? pattern
      : undefined;
  });
}

function valueOf(stored: string, type: string): number | undefined {
  if (type === 'd') return parseDate(stored.replace('T', ' ').replace('Z', ''))?.value;
  return ['', 'n'].includes(type) && Number.isFinite(Number(stored)) ? Number(stored) : undefined;
}

function hasDate(pattern: string): boolean {
  const { year, month, day } = getFormatDateInfo(pattern);
  return year || month || day;
}

/** Spreadsheets show 15 digits, which hides the noise in `0.30000000000000004`. */
export function numberText(value: number): string {
  return String(Number(value.toPrecision(15)));
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\b(?:"[^"<]*"|[^"<>])*>`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return decodeXML(new RegExp(`\\b${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '');
}
