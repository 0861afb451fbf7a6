import type { DecimalMark } from '../../units/numbers.ts';
import { QUANTITIES, type Quantity, type Unit } from '../../units/quantities.ts';
import { InputError } from '../../validation/input-error.ts';
import { CALCULATED_PREFIX, type Column, COLUMNS, plain, quantityOf, type TableKind } from './columns.ts';
import { findDecimalMark } from './decimal-mark.ts';
import { headerFault, unitFault, warningsOf } from './header-checks.ts';
import { type Heading, readHeading, unitOf } from './headings.ts';
import { type Cell, columnLetter, findHeader, isBlank, type Sheet } from './sheet.ts';

/** The user's corrections to how a table is read. */
export interface TableChoices {
  sheet?: string | undefined;
  decimalMark?: DecimalMark | undefined;
  /** By the column's position. A null name leaves the column out. */
  columns?: Record<string, { name: string | null; unit?: string | undefined }> | undefined;
}

export interface ColumnLayout {
  index: number;
  heading: string;
  samples: string[];
  name: string | null;
  /** The unit of a bare number, and those that it could be. Null with `units` to choose from is a question. */
  unit: string | null;
  units: string[];
}

/** How a table was read, for the preview. */
export interface TableLayout {
  sheet: string;
  sheets: string[];
  headerRow: number;
  /** What a row is, unless it says otherwise. */
  kind: TableKind;
  columns: ColumnLayout[];
  /** All that a column could be read as. */
  options: Record<TableKind, { name: string; label: string }[]>;
  decimalMark: DecimalMark | null;
  /** A number that cannot be read until the decimal mark is chosen. */
  ambiguous: { text: string; readings: Record<DecimalMark, number> } | null;
}

export interface BoundColumn extends Column {
  index: number;
  unit: Unit | null;
  /** `column C (Mass)` */
  place: string;
}

export interface Table {
  layout: TableLayout;
  rows: Cell[][];
  header: Cell[];
  firstRow: number;
  /** Whether Proofhouse wrote it. */
  isOurs: boolean;
  columns: Record<TableKind, BoundColumn[]>;
  warnings: string[];
  fault: InputError | null;
}

export function layOut(sheets: Sheet[], choices: TableChoices): Table {
  const { name, rows, isContinental } = chooseSheet(sheets, choices.sheet);
  const headerIndex = findHeader(rows).index;
  const header = rows[headerIndex] ?? [];
  const width = header.findLastIndex((cell) => !isBlank(cell)) + 1;

  const titles = header.slice(0, width).map((cell) => String(cell).trim());
  const unitRow = isUnitRow(titles, rows[headerIndex + 1] ?? []) ? rows[headerIndex + 1] : undefined;
  const headings = titles.map((title, i) => (bare(unitRow?.[i]) === '' ? title : `${title} (${bare(unitRow?.[i])})`));
  const firstRow = headerIndex + (unitRow ? 2 : 1);

  const read = { cartridge: readHeadings(headings, 'cartridge', choices), gun: readHeadings(headings, 'gun', choices) };
  const isMixed = read.gun.some((heading) => heading?.column.name === 'entry');
  const kind = holdsCartridges(read, headings) ? 'cartridge' : 'gun';
  const shown = headings.map((_, i) => (isMixed ? exactly(headings[i], read, i) : (read[kind][i] ?? null)));
  const bind = (of: TableKind): BoundColumn[] =>
    read[of].flatMap((heading, index) => {
      if (!heading || heading.column.name !== shown[index]?.column.name) return [];
      return {
        ...heading.column,
        index,
        unit: heading.unit,
        place: `column ${columnLetter(index)} (${headings[index]})`,
      };
    });
  const columns = { cartridge: bind('cartridge'), gun: bind('gun') };
  const used = isMixed ? [...columns.cartridge, ...columns.gun] : columns[kind];

  const body = rows.slice(firstRow);
  const layouts = headings.map((heading, index) => columnLayout(heading, index, shown[index] ?? null, body));
  const layout: TableLayout = {
    sheet: name,
    sheets: sheets.map((sheet) => sheet.name),
    headerRow: headerIndex + 1,
    kind,
    columns: layouts.filter(({ heading, samples }) => (heading ? !isCalculated(heading) : samples.length > 0)),
    options: { gun: optionsFor('gun'), cartridge: optionsFor('cartridge') },
    ...(choices.decimalMark
      ? { decimalMark: choices.decimalMark, ambiguous: null }
      : findDecimalMark(body, used, isContinental)),
  };
  const cause = headerFault(shown, headings, kind === 'gun' && !isMixed ? read.cartridge : null) ?? unitFault(layouts);
  const isOurs = titles.some(isCalculated);
  const fault = cause ? new InputError(`Row ${headerIndex + 1}: ${cause}`) : null;
  return {
    layout,
    rows,
    header: header.slice(0, width),
    firstRow,
    isOurs,
    columns,
    warnings: warningsOf(layout),
    fault,
  };
}

function isCalculated(heading: string): boolean {
  return heading.toLowerCase().startsWith(CALCULATED_PREFIX);
}

function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  const sheet =
    name === undefined
      ? (sheets.find(({ rows }) => findHeader(rows).known > 1) ?? sheets[0])
      : sheets.find((other) => other.name === name);
  if (sheet) return sheet;
  throw new InputError(`There is no sheet called “${name}”. The file has: ${sheets.map((s) => s.name).join(', ')}.`);
}

function bare(unit: Cell | undefined): string {
  return String(unit ?? '')
    .replace(/[()[\]$]|^\s*[-–—]\s*$/g, '')
    .trim();
}

function isUnitRow(titles: string[], row: Cell[]): boolean {
  const filled = titles.flatMap((title, i) => (bare(row[i]) === '' ? [] : `${title} (${bare(row[i])})`));
  const hasUnit = (text: string): boolean =>
    Boolean(readHeading(text, 'cartridge')?.unit ?? readHeading(text, 'gun')?.unit);
  return (
    filled.length > 0 &&
    filled.every((text) => !/\(.*\d.*\)$/.test(text)) &&
    filled.filter(hasUnit).length * 2 > filled.length
  );
}

function readHeadings(headings: string[], kind: TableKind, choices: TableChoices): (Heading | null)[] {
  const read = headings.map((text, index) => {
    const own = readHeading(text, kind);
    const choice = choices.columns?.[index];
    if (!choice) return own;
    const column = COLUMNS[kind].find(({ name }) => name === choice.name);
    if (!column) return null;
    const unit = unitOf(column, choice.unit ?? '') ?? (own?.column === column ? own.unit : null);
    return { column, unit };
  });
  // `Name` outranks `Cartridge` as the name of a cartridge, and the user's choice outranks both.
  const rank = (i: number): number =>
    choices.columns?.[i] ? 2 : plain(headings[i] ?? '') === read[i]?.column.name ? 1 : 0;
  return read.map((heading, i) =>
    read.some((other, j) => other?.column === heading?.column && rank(j) > rank(i)) ? null : heading,
  );
}

/** In a table of both kinds, our own name for a column outranks the other kind's alias. */
function exactly(text: string | undefined, read: Record<TableKind, (Heading | null)[]>, index: number): Heading | null {
  const cartridge = read.cartridge[index] ?? null;
  return cartridge?.column.name === text?.toLowerCase() ? cartridge : (read.gun[index] ?? cartridge);
}

/** A list of guns may well give their calibre. */
function holdsCartridges(read: Record<TableKind, (Heading | null)[]>, headings: string[]): boolean {
  const bore = read.cartridge.findIndex((heading) => heading?.column.name === 'bore_mm');
  const hasShots = read.gun.some((heading) => ['rof', 'shots'].includes(heading?.column.name ?? ''));
  return bore >= 0 && !(hasShots && /^calib/i.test(headings[bore] ?? ''));
}

function columnLayout(text: string, index: number, heading: Heading | null, body: Cell[][]): ColumnLayout {
  const quantity = heading && quantityOf(heading.column);
  const measure = quantity && QUANTITIES[quantity];
  const cells = body.slice(0, 1000).flatMap((row) => (isBlank(row[index]) ? [] : String(row[index]).trim()));
  return {
    index,
    heading: text,
    samples: [...new Set(cells)].slice(0, 3).map((cell) => cell.slice(0, 40)),
    name: heading?.column.name ?? null,
    unit: measure
      ? ((heading.unit ?? (lacksUnit(quantity, index, body) ? null : measure.stored))?.symbol ?? null)
      : null,
    units: measure ? measure.units.map(({ symbol }) => symbol) : [],
  };
}

/** `0.45` is inches, `45` and `308` are calibres' names, and `12` is a gauge. */
const DOUBTFUL_BORE = /^\s*(?:0[.,]\d+|1[26-9]|[2-9]\d|\d{3})\s*$/;

/** A mass of 230 may be grains or grams. Ranges and weights have the game's own units, and a bore of 9 is not inches. */
function lacksUnit(quantity: Quantity, index: number, body: Cell[][]): boolean {
  if (quantity === 'range' || quantity === 'weight') return false;
  const bareNumber = quantity === 'calibre' ? DOUBTFUL_BORE : /\d\s*$/;
  return body.some((row) => bareNumber.test(String(row[index] ?? '')));
}

function optionsFor(kind: TableKind): { name: string; label: string }[] {
  return COLUMNS[kind].map(({ name, label }) => ({ name, label }));
}
