import {
  computed,
  type ComputedRef,
  inject,
  type InjectionKey,
  nextTick,
  provide,
  type WritableComputedRef,
} from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { flushEdits } from '#renderer/api/entries.ts';
import { useSettingsStore } from '#renderer/api/settings.ts';
import { queryText } from '#renderer/app/places.ts';
import type { Armoury } from '#shared/armoury/armoury.ts';
import type { Edition } from '#shared/dice/editions.ts';
import { bookOrder } from '#shared/notation/book-order.ts';
import type { Stat } from '#shared/notation/gun-words.ts';

const ARMOURY: InjectionKey<ComputedRef<Armoury>> = Symbol('armoury');

export function provideArmoury(armoury: () => Armoury): void {
  provide(ARMOURY, computed(armoury));
}

/** The open armoury's draft, which saves itself. Of its guns it holds only the one that is open. */
export function useArmoury(): ComputedRef<Armoury> {
  return inject(ARMOURY) as ComputedRef<Armoury>;
}

export function useEdition(): ComputedRef<Edition> {
  const armoury = useArmoury();
  const app = useSettingsStore();
  return computed(() => armoury.value.rules.edition ?? app.rules.edition);
}

/** The edition's stat line, less the TL and cost, for which the armoury has its own. */
export function useShelfStats(): ComputedRef<Stat[]> {
  const edition = useEdition();
  return computed(() => bookOrder(edition.value).filter((stat) => stat !== 'tl' && stat !== 'cost'));
}

/** A part of the address, so that a reload or a link returns to the same place. */
export function useAddress(name: 'tab' | 'gun' | 'loadout' | 'maker'): WritableComputedRef<string | null> {
  const armoury = useArmoury();
  const route = useRoute();
  const router = useRouter();

  async function go(value: string | null): Promise<void> {
    // Saving may turn a sample into the user's copy, and that is the armoury to go on with.
    await flushEdits();
    await nextTick();
    await router.replace({ params: { id: armoury.value.id }, query: { ...route.query, [name]: value ?? undefined } });
  }
  return computed({ get: () => queryText(route.query[name]), set: go });
}

/** Runs a change to the open armoury's stock. One made to a sample goes to a copy, and the screen follows it there. */
export function useRestock(): <T extends { armouryId: string }>(
  change: (armouryId: string) => Promise<T>,
) => Promise<T> {
  const armoury = useArmoury();
  const route = useRoute();
  const router = useRouter();
  return async (change) => {
    await flushEdits();
    const { id } = armoury.value;
    const result = await change(id);
    if (result.armouryId !== id) await router.replace({ params: { id: result.armouryId }, query: route.query });
    return result;
  };
}
