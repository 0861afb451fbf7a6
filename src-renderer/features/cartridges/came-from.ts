import { computed, type ComputedRef } from 'vue';
import { type RouteLocationRaw, useRoute, useRouter } from 'vue-router';
import { flushEdits, useEntry } from '#renderer/api/entries.ts';
import { armouryRoute, gunRoute, queryText } from '#renderer/app/places.ts';
import { useArmouriesStore } from '#renderer/features/armouries/store.ts';
import type { Designer } from './designer.ts';

/** The gun or the armoury that the designer was opened from. */
export interface CameFrom {
  back: ComputedRef<{ to: RouteLocationRaw; name: string } | null>;
  /** The gun's name, if it is a sample: those stay with the built-in cartridge when the user's own guns move to a copy. */
  leftBehind: ComputedRef<string | null>;
  /** Makes the user's own copy of that gun, chambered in this cartridge. */
  rechamber: () => Promise<void>;
}

export function useCameFrom({ cartridge, campaign: { armouryId, name } }: Designer): CameFrom {
  const route = useRoute();
  const router = useRouter();
  const armouries = useArmouriesStore();
  const { draft: gun } = useEntry('gun', () => queryText(route.query.gun));

  const back = computed(() => {
    if (gun.value) return { to: gunRoute(gun.value.id, armouryId.value), name: gun.value.name };
    return armouryId.value && name.value ? { to: armouryRoute(armouryId.value), name: name.value } : null;
  });
  const leftBehind = computed(() => {
    const { copiedFromId } = cartridge.value;
    return copiedFromId && gun.value?.design.cartridgeId === copiedFromId ? gun.value.name : null;
  });

  async function rechamber(): Promise<void> {
    if (!gun.value) return;
    gun.value.design.cartridgeId = cartridge.value.id;
    if (!(await flushEdits())) return;
    const { id } = gun.value;
    const armoury = armouryId.value && (await armouries.followCopy(armouryId.value, id));
    await router.replace({ query: { gun: id, armoury } });
  }

  return { back, leftBehind, rechamber };
}
