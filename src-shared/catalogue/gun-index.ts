import type { StockedGun } from '../armoury/armoury.ts';
import { type Cell, type GunSummary, SUMMARY_COLUMNS } from './gun-summary.ts';
import { compareKeys, searchText } from './search-text.ts';
import { type GunTexts, WordIndex } from './word-index.ts';

/** `basis` is what the gun's stats were worked out from. */
const COLUMNS = [...SUMMARY_COLUMNS, 'origin', 'basis'] as const;
export type ColumnName = (typeof COLUMNS)[number];

/** Each distinct value once, and for each slot which of them it has. So a filter tests values, not guns. */
export interface Column {
  values: Cell[];
  codes: number[];
}

/** An armoury's guns. */
export interface Shelf {
  /** By slot. */
  positions: Map<number, number>;
  /** Only of those that have tags or notes there. */
  words: Map<number, { tags: string[]; text: string }>;
}

/** Arrays by slot, which are many times quicker to go through than an object for each gun. A gun keeps its slot. */
export interface IndexData extends GunTexts {
  ids: string[];
  /** Rises with each gun added to the catalogue. Zero where the gun is gone. */
  keys: number[];
  sortKeys: string[];
  columns: Record<ColumnName, Column>;
  /** The slots of all the guns. */
  byName: number[];
  shelves: Map<string, Shelf>;
}

/** A maker or a cartridge. Guns hold only its id, so that renaming it touches none of them. */
export interface Named {
  /** Tells the user's copy from the built-in entry of the same name. */
  label: string;
  sortKey: string;
  text: string;
}

export interface Searchable {
  index: IndexData;
  words: WordIndex;
  /** Null for one that is in the trash, and for no id. */
  named: (kind: 'cartridge' | 'maker', id: Cell) => Named | null;
}

export interface GunIdentity {
  id: string;
  key: number;
  builtIn: boolean;
}

interface Lookups {
  slots: Map<string, number>;
  columns: (Column & { codeOf: Map<Cell, number> })[];
}

function emptyData(): IndexData {
  const columns = Object.fromEntries(COLUMNS.map((name): [string, Column] => [name, { values: [], codes: [] }]));
  const bySlot = { ids: [], keys: [], sortKeys: [], texts: [], nameLengths: [] };
  return { ...bySlot, columns: columns as IndexData['columns'], byName: [], shelves: new Map() };
}

export function cellAt({ values, codes }: Column, slot: number): Cell {
  return values[codes[slot] ?? -1] ?? null;
}

const NO_SHELF: Shelf = { positions: new Map(), words: new Map() };

export function shelfOf(index: IndexData, armouryId: string | null): Shelf | null {
  return armouryId === null ? null : (index.shelves.get(armouryId) ?? NO_SHELF);
}

/** Keeps the guns ready for searching as they change. Call `sortMoved` until it is false before reading `data`. */
export class GunIndex {
  readonly data: IndexData;
  readonly words: WordIndex;
  /** Built when first needed, since an index that was saved may never be changed. */
  #lookups: Lookups | undefined;
  /** Slots whose place in `byName` is wrong or missing. */
  readonly #moved = new Set<number>();
  #hasStrays = false;

  constructor(data = emptyData()) {
    this.data = data;
    this.words = new WordIndex(data);
  }

  get #lookup(): Lookups {
    return (this.#lookups ??= {
      slots: placesOf(this.data.ids),
      columns: COLUMNS.map((name) => ({
        ...this.data.columns[name],
        codeOf: placesOf(this.data.columns[name].values),
      })),
    });
  }

  slotOf(id: string): number | undefined {
    return this.#lookup.slots.get(id);
  }

  #slotFor(id: string): number {
    let slot = this.slotOf(id);
    if (slot === undefined) {
      this.#lookup.slots.set(id, (slot = this.data.ids.push(id) - 1));
      this.#write(slot, 0, ['', '', 0, [null]], []);
    }
    return slot;
  }

  #write(slot: number, key: number, [sortKey, text, nameLength]: GunSummary, cells: Cell[]): void {
    const { data } = this;
    if (data.texts[slot] !== text || data.nameLengths[slot] !== nameLength) this.words.noteChange(slot);
    data.keys[slot] = key;
    data.sortKeys[slot] = sortKey;
    data.texts[slot] = text;
    data.nameLengths[slot] = nameLength;
    this.#lookup.columns.forEach(({ values, codes, codeOf }, at) => {
      const cell = cells[at] ?? null;
      let code = codeOf.get(cell);
      if (code === undefined) codeOf.set(cell, (code = values.push(cell) - 1));
      codes[slot] = code;
    });
  }

  set({ id, key, builtIn }: GunIdentity, summary: GunSummary, basis: string): void {
    const slot = this.#slotFor(id);
    // The user's own comes before a built-in gun of the same name.
    const sortKey = builtIn ? `${summary[0]}\t` : summary[0];
    const wasListed = this.data.keys[slot] !== 0;
    if (!wasListed || this.data.sortKeys[slot] !== sortKey) {
      this.#moved.add(slot);
      this.#hasStrays ||= wasListed;
    }
    this.#write(slot, key, summary, [...summary[3], builtIn ? 'built-in' : 'own', basis]);
    this.data.sortKeys[slot] = sortKey;
  }

  delete(id: string): void {
    const slot = this.slotOf(id);
    if (slot === undefined || this.data.keys[slot] === 0) return;
    this.data.keys[slot] = 0;
    this.#moved.delete(slot);
    this.#hasStrays = true;
  }

  /** Null takes the gun off the armoury's shelf. */
  shelve(armouryId: string, gunId: string, stocked: (StockedGun & { position: number }) | null): void {
    const slot = this.#slotFor(gunId);
    let shelf = this.data.shelves.get(armouryId);
    if (!shelf) this.data.shelves.set(armouryId, (shelf = { positions: new Map(), words: new Map() }));
    shelf.words.delete(slot);
    if (!stocked) return void shelf.positions.delete(slot);
    const { position, tags, notes, gmNotes } = stocked;
    shelf.positions.set(slot, position);
    if (tags.length > 0 || notes || gmNotes)
      shelf.words.set(slot, { tags, text: searchText([...tags, notes, gmNotes]) });
  }

  /** Puts up to `limit` new or renamed guns in their places. False if there was nothing to do. */
  sortMoved(limit: number): boolean {
    if (this.#moved.size === 0 && !this.#hasStrays) return false;
    const { data } = this;
    const { keys, sortKeys } = data;
    if (this.#hasStrays) data.byName = data.byName.filter((slot) => keys[slot] !== 0 && !this.#moved.has(slot));
    this.#hasStrays = false;

    const batch: number[] = [];
    for (const slot of this.#moved) {
      this.#moved.delete(slot);
      if (batch.push(slot) === limit) break;
    }
    const order = (a: number, b: number): number =>
      compareKeys(sortKeys[a] ?? '', sortKeys[b] ?? '') || (keys[a] ?? 0) - (keys[b] ?? 0);
    data.byName = merged(data.byName, batch.sort(order), order);
    return true;
  }
}

function placesOf<T>(items: T[]): Map<T, number> {
  const places = new Map<T, number>();
  items.forEach((item, place) => places.set(item, place));
  return places;
}

/** Finds each of the few by halving, since comparing names is what takes the time. */
function merged(many: number[], few: number[], order: (a: number, b: number) => number): number[] {
  const all: number[] = [];
  let next = 0;
  for (const item of few) {
    let [low, high] = [next, many.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (order(many[middle] ?? 0, item) < 0) low = middle + 1;
      else high = middle;
    }
    while (next < low) all.push(many[next++] ?? 0);
    all.push(item);
  }
  return all.concat(many.slice(next));
}
