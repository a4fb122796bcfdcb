import { format } from 'numfmt';
import readXlsxFile, { type Sheet } from 'read-excel-file/node';
import { LONG_DATE, numberText } from './cell-formats.ts';
import { plainText } from './plain-text.ts';
import { flawed, Unreadable, type RawItem } from './reading.ts';
import { asksSomething, headerOf, isFilled, readTable, type Row } from './table.ts';
import { repacked } from './workbook-archive.ts';

/** Reads every sheet that has questions. One of notes or scores beside them is passed over. */
export async function readWorkbook(bytes: Uint8Array): Promise<RawItem[]> {
  const tables = (await sheetsOf(bytes)).map(rowsOf);
  const withHeaders = tables.filter((rows) => headerOf(rows));
  const asking = tables.filter((rows) => rows.some(asksSomething));
  if (withHeaders.length === 0 && asking.length === 0) return tables.flatMap(readTable);

  return tables.flatMap((rows) => {
    if (withHeaders.includes(rows)) return readTable(rows);
    if (!asking.includes(rows)) return passedOver(rows);
    return withHeaders.length > 0 ? readOrPassOver(rows) : readTable(rows);
  });
}

function readOrPassOver(rows: readonly Row[]): RawItem[] {
  try {
    return readTable(rows);
  } catch (error) {
    if (error instanceof Unreadable) return passedOver(rows);
    throw error;
  }
}

function passedOver([first]: readonly Row[]): RawItem[] {
  return first ? [flawed(first.place, '', 'this sheet has no Question and Answer columns')] : [];
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await readXlsxFile(repacked(bytes));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('it is damaged, or not an xlsx workbook. Save it again as xlsx or CSV.');
  }
}

function rowsOf({ sheet, data }: Sheet): Row[] {
  const name = plainText(sheet.slice(0, 60));
  return data.flatMap((values, index) => {
    const cells = values.map(cellText);
    return cells.some(isFilled) ? [{ place: `sheet "${name}", row ${index + 1}`, cells }] : [];
  });
}

function cellText(value: unknown): string {
  if (value instanceof Date) return format(LONG_DATE, value);
  if (typeof value === 'number') return numberText(value);
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}
