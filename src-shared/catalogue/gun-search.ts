import { type Column, type IndexData, type Searchable, type Shelf, shelfOf } from './gun-index.ts';
import { sortedPlace, sortedSlice, sortValues } from './gun-order.ts';
import type { GunFilters, GunQuery } from './gun-query.ts';
import { type Cell, tagsOf } from './gun-summary.ts';
import { reusedArray } from './reused-array.ts';
import { type WordFinder, wordFinders } from './search-text.ts';
import { MATCHES, NAME_MATCHES, OUT } from './word-index.ts';

export interface Found {
  total: number;
  ids: string[];
}

const markRoom = reusedArray(Uint8Array);
const slotRoom = reusedArray(Int32Array);

/** A few passes over plain arrays. Only the page that was asked for is sorted. */
export function searchGuns(searchable: Searchable, query: GunQuery): Found {
  const { total, slots } = searchSlots(searchable, query);
  return { total, ids: slots.map((slot) => searchable.index.ids[slot] ?? '') };
}

function searchSlots(searchable: Searchable, query: GunQuery): { total: number; slots: number[] } {
  const values = sortValues(searchable, query);
  let total = 0;
  const slots = matchingGroups(searchable, query).flatMap((group) => {
    const start = Math.max(0, query.offset - total);
    const end = Math.min(group.length, query.offset + query.limit - total);
    total += group.length;
    if (start >= end) return [];
    return values ? sortedSlice(group, values, start, end) : Array.from(group.subarray(start, end));
  });
  return { total, slots };
}

/** How many guns come before one. Null if it does not match. */
export function placeOfGun(searchable: Searchable, query: GunQuery, slot: number): number | null {
  const values = sortValues(searchable, query);
  let passed = 0;
  for (const group of matchingGroups(searchable, query)) {
    const place = group.indexOf(slot);
    if (place >= 0) return passed + (values ? sortedPlace(group, values, place) : place);
    passed += group.length;
  }
  return null;
}

/** Slots in name order. Unless a sort has been asked for, guns whose names match are a group ahead of the rest. */
function matchingGroups(searchable: Searchable, { armouryId, filters, text, sort }: GunQuery): Int32Array[] {
  const { index } = searchable;
  const shelf = shelfOf(index, armouryId);
  const marks = markRoom(index.ids.length).fill(shelf ? OUT : NAME_MATCHES);
  shelf?.positions.forEach((_, slot) => (marks[slot] = NAME_MATCHES));
  applyFilters(marks, index, filters, shelf);
  const words = wordFinders(text);
  for (const word of words) applyWord(marks, searchable, word, shelf);

  const room = slotRoom(index.byName.length);
  if (sort === null && words.length > 0) {
    const byName = gather(room, index, marks, NAME_MATCHES, NAME_MATCHES);
    return [byName, gather(room.subarray(byName.length), index, marks, MATCHES, MATCHES)];
  }
  const all = gather(room, index, marks, MATCHES, NAME_MATCHES);
  return [sort?.by === 'name' && sort.descending ? all.reverse() : all];
}

/** Puts the slots marked from `least` to `most` at the start of `slots`. */
function gather(slots: Int32Array, { byName }: IndexData, marks: Uint8Array, least: number, most: number): Int32Array {
  let count = 0;
  for (let place = 0; place < byName.length; place++) {
    const slot = byName[place] ?? 0;
    const mark = marks[slot] ?? OUT;
    if (mark >= least && mark <= most) slots[count++] = slot;
  }
  return slots.subarray(0, count);
}

function applyFilters(marks: Uint8Array, { columns }: IndexData, filters: GunFilters, shelf: Shelf | null): void {
  const keep = ({ values, codes }: Column, test: (cell: Cell) => boolean, spare?: (slot: number) => unknown): void => {
    const passes = new Uint8Array(values.map((cell) => Number(test(cell))));
    for (let slot = 0; slot < marks.length; slot++) if (!passes[codes[slot] ?? 0] && !spare?.(slot)) marks[slot] = OUT;
  };
  for (const stat of ['tl', 'lc', 'damage', 'cost', 'weight'] as const) {
    const { min, max } = filters[stat];
    if (min === null && max === null) continue;
    keep(columns[stat], (cell) => typeof cell === 'number' && cell >= (min ?? cell) && cell <= (max ?? cell));
  }
  const lists: [Column, Cell[]][] = [
    [columns.skill, filters.skills],
    [columns.cartridge, filters.cartridgeIds],
    [columns.maker, filters.makerIds],
    [columns.origin, filters.origins],
  ];
  for (const [column, wanted] of lists) if (wanted.length > 0) keep(column, (cell) => wanted.includes(cell));
  for (const tag of filters.tags) {
    const isShelvedWithIt = shelf?.words.size ? (slot: number) => shelf.words.get(slot)?.tags.includes(tag) : undefined;
    keep(columns.tags, (cell) => tagsOf(cell).includes(tag), isShelvedWithIt);
  }
}

/** A gun matches no better than it does for its worst word. */
function applyWord(
  marks: Uint8Array,
  { index, words, named }: Searchable,
  find: WordFinder,
  shelf: Shelf | null,
): void {
  const found = words.marks(find);
  for (const kind of ['cartridge', 'maker'] as const) {
    const { values, codes } = index.columns[kind];
    const isNamed = new Uint8Array(values.map((id) => Number(find(named(kind, id)?.text ?? '') >= 0)));
    if (!isNamed.includes(1)) continue;
    for (let slot = 0; slot < found.length; slot++) if (isNamed[codes[slot] ?? 0]) found[slot] ||= MATCHES;
  }
  shelf?.words.forEach(({ text }, slot) => (found[slot] ||= find(text) < 0 ? OUT : MATCHES));
  for (let slot = 0; slot < marks.length; slot++) marks[slot] = Math.min(marks[slot] ?? OUT, found[slot] ?? OUT);
}
