import quickselect from 'quickselect';
import { type Searchable, shelfOf } from './gun-index.ts';
import type { GunQuery } from './gun-query.ts';
import type { Cell } from './gun-summary.ts';
import { reusedArray } from './reused-array.ts';

/** Where a gun with no figure goes, whichever way the sort runs. */
const LAST = Number.MAX_VALUE;
/** How many more than were asked for are gathered before the worst are dropped. */
const SLACK = 500;

const sortRoom = reusedArray(Float64Array);

/** By slot, a number that is least for the gun that comes first. Null if the guns go by name. It holds until the next call. */
export function sortValues({ index, named }: Searchable, { sort, armouryId }: GunQuery): Float64Array | null {
  const shelf = shelfOf(index, armouryId);
  if (sort?.by === 'name' || (!sort && !shelf)) return null;
  const bySlot = sortRoom(index.ids.length);
  const sign = sort?.descending ? -1 : 1;

  if (!sort) shelf?.positions.forEach((position, slot) => (bySlot[slot] = position));
  else if (sort.by === 'added') index.keys.forEach((key, slot) => (bySlot[slot] = key * sign));
  else {
    const { by } = sort;
    const { values, codes } = index.columns[by];
    const isNamed = by === 'maker' || by === 'cartridge';
    const cells = isNamed ? values.map((id) => named(by, id)?.sortKey ?? null) : values;
    const figures = isNamed || by === 'skill' ? ranks(cells) : cells;
    const byCode = new Float64Array(figures.map((figure) => (typeof figure === 'number' ? figure * sign : LAST)));
    for (let slot = 0; slot < bySlot.length; slot++) bySlot[slot] = byCode[codes[slot] ?? 0] ?? LAST;
  }
  return bySlot;
}

function ranks(words: Cell[]): Cell[] {
  const sorted = words.filter((word) => word !== null).sort();
  const rankOf = new Map<Cell, number>(sorted.map((word, rank) => [word, rank]));
  return words.map((word) => rankOf.get(word) ?? null);
}

/** Compares two places in `slots`. Ties keep the order that they have there. */
function comparer(slots: Int32Array, values: Float64Array): (a: number, b: number) => number {
  return (a, b) => (values[slots[a] ?? 0] ?? 0) - (values[slots[b] ?? 0] ?? 0) || a - b;
}

/** The slots that would be from `start` to `end` if all were sorted. Only those are. */
export function sortedSlice(slots: Int32Array, values: Float64Array, start: number, end: number): number[] {
  const compare = comparer(slots, values);
  const places: number[] = [];
  let worst = Infinity;
  const dropWorst = (): void => {
    quickselect(places, end - 1, 0, places.length - 1, compare);
    places.length = end;
    worst = values[slots[places[end - 1] ?? 0] ?? 0] ?? LAST;
  };
  for (let place = 0; place < slots.length; place++) {
    if ((values[slots[place] ?? 0] ?? LAST) < worst && places.push(place) > 2 * end + SLACK) dropWorst();
  }
  dropWorst();
  if (start > 0) quickselect(places, start, 0, end - 1, compare);
  return places
    .slice(start)
    .sort(compare)
    .map((place) => slots[place] ?? 0);
}

/** Where the slot at `place` would be if all were sorted. */
export function sortedPlace(slots: Int32Array, values: Float64Array, place: number): number {
  const compare = comparer(slots, values);
  return slots.filter((_, other) => compare(other, place) < 0).length;
}
