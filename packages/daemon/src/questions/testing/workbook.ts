import { escapeUTF8 } from 'entities';
import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

type Cell = string | number | boolean | { value: number; format: string | number };
type Formats = readonly (string | number)[];
type Rows = readonly (readonly Cell[])[];

/** The bytes of an xlsx file with these sheets. A cell's format is a code, or a built-in one's id. */
export function workbook(sheets: Readonly<Record<string, Rows>>, date1904 = false): Uint8Array {
  const formats = Object.values(sheets)
    .flat(2)
    .flatMap((cell) => (typeof cell === 'object' ? [cell.format] : []));
  const names = Object.keys(sheets);
  const entries = names.map((name, at) => `<sheet name="${name}" sheetId="${at}" r:id="s${at}"/>`);
  const links = names.map(
    (_, at) =>
      `<Relationship Id="s${at}" Type="${TYPES}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const styleLink = `<Relationship Id="t" Type="${TYPES}/styles" Target="styles.xml"/>`;
  const parts = Object.values(sheets).map((rows, at) => [
    `${at}.xml`,
    strToU8(sheetXml(rows, formats)),
  ]);

  return zipSync({
    xl: {
      'workbook.xml': strToU8(
        `<workbook><workbookPr date1904="${Number(date1904)}"/><sheets>${entries.join('')}</sheets></workbook>`,
      ),
      '_rels/workbook.xml.rels': strToU8(
        `<Relationships>${links.join('')}${styleLink}</Relationships>`,
      ),
      'styles.xml': strToU8(stylesXml(formats)),
      worksheets: Object.fromEntries(parts),
    },
  });
}

function stylesXml(formats: Formats): string {
  const idOf = (format: string | number, at: number): number =>
    typeof format === 'number' ? format : 164 + at;
  const codes = formats.map((format, at) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${idOf(format, at)}" formatCode="${escapeUTF8(format)}"/>`
      : '',
  );
  const styles = [0, ...formats.map(idOf)].map((id) => `<xf numFmtId="${id}"/>`);
  return `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`;
}

function sheetXml(rows: Rows, formats: Formats): string {
  const lines = rows.map((cells, row) => {
    const xml = cells.map((cell, at) =>
      cellXml(`${String.fromCharCode(65 + at)}${row + 1}`, cell, formats),
    );
    return `<row r="${row + 1}">${xml.join('')}</row>`;
  });
  return `<worksheet><sheetData>${lines.join('')}</sheetData></worksheet>`;
}

function cellXml(address: string, cell: Cell, formats: Formats): string {
  switch (typeof cell) {
    case 'string':
      return `<c r="${address}" t="inlineStr"><is><t>${escapeUTF8(cell)}</t></is></c>`;
    case 'number':
      return `<c r="${address}"><v>${cell}</v></c>`;
    case 'boolean':
      return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
    default:
      return `<c r="${address}" s="${formats.indexOf(cell.format) + 1}"><v>${cell.value}</v></c>`;
  }
}
