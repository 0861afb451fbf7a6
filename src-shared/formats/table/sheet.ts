import { readHeading } from './headings.ts';

/** A workbook's numbers stay numbers, as they need no guess about their decimal mark. */
export type Cell = string | number;

export interface Sheet {
  name: string;
  /** Empty rows are kept, so that a row's number is the one that the user sees. */
  rows: Cell[][];
  /** Whether the source is one where `1.200` may well be twelve hundred. */
  isContinental: boolean;
}

/** Stands for a workbook's formula that was saved without its result. */
export const UNCALCULATED = '#UNCALCULATED!';

/** How far down a title, notes and empty rows may push the header. */
export const HEADER_SEARCH_ROWS = 50;

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

/** The first row with the most headings that we know, and how many that is. */
export function findHeader(rows: Cell[][]): { index: number; known: number } {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  let best = {
    index: Math.max(
      0,
      top.findIndex((row) => row.filter((cell) => !isBlank(cell)).length > 1),
    ),
    known: 0,
  };
  for (const [index, row] of top.entries()) {
    const known = row.filter(isHeading).length;
    if (known > Math.max(1, best.known)) best = { index, known };
    if (known > 3 && known * 2 > row.length) break;
  }
  return best;
}

function isHeading(cell: Cell): boolean {
  return (
    typeof cell === 'string' && cell !== '' && (readHeading(cell, 'gun') ?? readHeading(cell, 'cartridge')) !== null
  );
}

/** A, B, … Z, AA, as a spreadsheet names its columns. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
