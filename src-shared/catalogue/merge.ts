import { isEqual, isPlainObject } from 'es-toolkit';

interface Merged<T> {
  value: T;
  /** Both changed the same field, differently. `value` has mine. */
  clashed: boolean;
}

/** Joins two sets of changes to `base`, field by field. A list counts as one field. */
export function mergeChanges<T>(base: T, mine: T, theirs: T): Merged<T> {
  if (isEqual(mine, base)) return { value: theirs, clashed: false };
  if (isEqual(theirs, base) || isEqual(theirs, mine)) return { value: mine, clashed: false };
  if (!isPlainObject(base) || !isPlainObject(mine) || !isPlainObject(theirs)) return { value: mine, clashed: true };

  const fields = Object.keys({ ...mine, ...theirs }).map(
    (key) => [key, mergeChanges<unknown>(base[key], mine[key], theirs[key])] as const,
  );
  const kept = fields.flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]));
  return { value: Object.fromEntries(kept) as T, clashed: fields.some(([, { clashed }]) => clashed) };
}
