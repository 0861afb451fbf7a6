import { GUN_ORIGINS } from '../notation/catalogue-words.ts';
import { cellAt, type ColumnName, type Searchable, shelfOf } from './gun-index.ts';
import { tagsOf } from './gun-summary.ts';
import { compareNames } from './search-text.ts';

export interface Facet {
  value: string;
  label: string;
  count: number;
}

export type GunFacets = Record<'skills' | 'cartridgeIds' | 'makerIds' | 'origins' | 'tags', Facet[]>;

/** More choices than this are no use in a list. The commonest are kept, and a search finds the rest. */
const MAX_CHOICES = 500;

/** What there is to filter by, with the number of guns that have each. */
export function gunFacets({ index, named }: Searchable, armouryId: string | null): GunFacets {
  const shelf = shelfOf(index, armouryId);
  const slots = shelf ? [...shelf.positions.keys()].filter((slot) => index.keys[slot]) : index.byName;

  const tally = (name: ColumnName): Map<string, number> => {
    const { values, codes } = index.columns[name];
    const counts = new Int32Array(values.length);
    for (const slot of slots) counts[codes[slot] ?? 0] = (counts[codes[slot] ?? 0] ?? 0) + 1;
    return new Map(values.flatMap((value, code) => (value && counts[code] ? [[String(value), counts[code]]] : [])));
  };

  const tags = new Map<string, number>();
  const addTag = (tag: string, count: number): unknown => tags.set(tag, (tags.get(tag) ?? 0) + count);
  for (const [list, count] of tally('tags')) for (const tag of new Set(tagsOf(list))) addTag(tag, count);
  for (const [slot, shelved] of shelf?.words ?? []) {
    const own = tagsOf(cellAt(index.columns.tags, slot));
    for (const tag of shelved.tags) if (!own.includes(tag)) addTag(tag, 1);
  }

  return {
    skills: facets(tally('skill'), (skill) => skill),
    cartridgeIds: facets(tally('cartridge'), (id) => named('cartridge', id)?.label),
    makerIds: facets(tally('maker'), (id) => named('maker', id)?.label),
    origins: facets(tally('origin'), (origin) => GUN_ORIGINS[origin as keyof typeof GUN_ORIGINS]),
    tags: facets(tags, (tag) => tag),
  };
}

function facets(counts: Map<string, number>, labelOf: (value: string) => string | undefined): Facet[] {
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_CHOICES)
    .map(([value, count]) => ({ value, count, label: labelOf(value) ?? '' }))
    .filter(({ label }) => label)
    .sort((a, b) => compareNames(a.label, b.label));
}
