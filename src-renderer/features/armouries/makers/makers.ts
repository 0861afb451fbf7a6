import { computed, type ComputedRef } from 'vue';
import { useEntryList } from '#renderer/api/entries.ts';
import type { Maker } from '#shared/armoury/maker.ts';
import type { Stored } from '#shared/catalogue/entries.ts';
import { TRAITS } from '#shared/notation/armoury-words.ts';

/** By name. The user's copy of a built-in maker stands in its place. */
export function useMakers(): ComputedRef<Stored<'maker'>[]> {
  const all = useEntryList('maker');
  return computed(() => {
    const copied = new Set(all.value.map(({ entry }) => entry.copiedFromId));
    return all.value.filter(({ entry }) => !copied.has(entry.id));
  });
}

export function traitsOf({ traits, ownTraits }: Maker, most: number = Infinity): string {
  const names = [...traits.map((trait) => TRAITS[trait]), ...ownTraits.map(({ name }) => name)];
  const more = names.length > most ? ` +${names.length - most}` : '';
  return names.slice(0, most).join(', ') + more || 'No traits';
}
