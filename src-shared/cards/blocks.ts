import type { Block, Columns, Face, Figure, TextTone } from './card.ts';

/** Anything longer would crowd out its neighbours, and is set as running text instead. */
const LONGEST = { title: 100, subtitle: 80, label: 48, figure: 24, badge: 8 };

export const DASH = '–';

/** A block for each paragraph. Only the first is labelled. */
export function paragraphs(text: string, label = '', tone: TextTone = 'plain'): Block[] {
  const lines = text.split(/[\n\r]+/).map((line) => line.replace(/[ \t]+/g, ' ').trim());
  return lines.filter(Boolean).map((line, index) => ({ kind: 'text', label: index ? '' : label, text: line, tone }));
}

/**
 * Only running text can be split between cards, so everything else has to be short enough to fit on one.
 * This stands an abridgement in for what is not, and keeps the whole of it to be printed below.
 */
export class Footnotes {
  #blocks: Block[] = [];

  shorten(label: string, text: string, as: keyof typeof LONGEST): string {
    const characters = text.length > LONGEST[as] ? Array.from(text) : [];
    if (characters.length <= LONGEST[as]) return text;
    this.#blocks.push(...paragraphs(text, label, 'detail'));
    return as === 'figure' ? 'see below' : `${characters.slice(0, LONGEST[as] / 2).join('')}…`;
  }

  figure(label: string, value: string): Figure {
    return { label, value: this.shorten(label, value, 'figure') || DASH };
  }

  heading(title: string, subtitle: string): Pick<Face, 'title' | 'subtitle'> {
    return { title: this.shorten('Name', title, 'title'), subtitle: this.shorten('', subtitle, 'subtitle') };
  }

  /** Those gathered since they were last taken. */
  take(): Block[] {
    return this.#blocks.splice(0);
  }
}

export interface Row {
  cells: string[];
  /** A further load of the gun above. */
  minor?: boolean;
  above?: Block[];
  below?: Block[];
}

interface TableStyle {
  /** The column in bold. */
  strong?: number;
  /** One of <, ^ or > for each column. Those not given are centred. */
  align?: string;
}

const ALIGNMENTS: Record<string, Columns[number]['align']> = { '<': 'left', '>': 'right' };
/** Longer words can wrap, so they ask for no more room than this. */
const WIDEST_CELL = 28;

/** In digits' widths, roughly. */
function widthOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return text.length - 0.36 * count(/[ ,.()/{}ilft-]/g) + 0.55 * count(/[mwMW]/g);
}

/** The width is shared among the columns by their longest cells, so that they line up on every page. */
export function table(head: string[], given: (Row | string[])[], { strong, align = '<' }: TableStyle = {}): Block[] {
  const rows = given.map((row): Row => (Array.isArray(row) ? { cells: row } : row));
  if (rows.length === 0) return [];
  const columns = head.map((heading, column): Columns[number] => {
    const longest = rows.reduce((most, { cells }) => Math.max(most, widthOf(cells[column] ?? '')), widthOf(heading));
    return { align: ALIGNMENTS[align.charAt(column)] ?? 'centre', characters: Math.min(WIDEST_CELL, longest) };
  });
  return [
    { kind: 'head', columns, cells: head },
    ...rows.flatMap(({ cells, minor, above = [], below = [] }): Block[] => [
      ...above,
      { kind: 'row', columns, cells, strong, minor },
      ...below,
    ]),
  ];
}

export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
