import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '#renderer/api/call.ts';
import { flushEdits } from '#renderer/api/entries.ts';
import { runJob } from '#renderer/api/jobs.ts';
import { typingSpell } from '#renderer/api/typing.ts';
import { armouryRoute } from '#renderer/app/places.ts';
import type { Destination, Generated, Shopfront } from '#shared/api/operations/armoury.ts';
import type { Recipe } from '#shared/armoury/recipe.ts';
import { FIRST_SAMPLE_ID } from '#shared/notation/armoury-words.ts';

export const useArmouriesStore = defineStore('armouries', () => {
  const router = useRouter();
  const lastOpenedId = ref<string | null>(null);
  const layout = ref<Shopfront['layout']>('rack');
  const isRecalled = ref(false);
  const lastRoll = shallowRef<(Generated & { seed: string }) | null>(null);

  void call('armoury/shopfront', {}).then((kept) => {
    layout.value = kept.layout;
    lastOpenedId.value ??= kept.lastOpenedId;
    watch([lastOpenedId, layout], keep, { immediate: lastOpenedId.value !== kept.lastOpenedId });
    isRecalled.value = true;
  });

  /** A catalogue that cannot be written to has already said so. */
  function keep(): void {
    call('armoury/keep-shopfront', { lastOpenedId: lastOpenedId.value, layout: layout.value }).catch(() => null);
  }

  /** The id of the armoury to show when none is named. */
  function usualAmong(all: { id: string; builtIn: boolean }[]): string | undefined {
    const wanted = [lastOpenedId.value, all.find(({ builtIn }) => !builtIn)?.id, FIRST_SAMPLE_ID];
    return wanted.find((each) => all.some(({ id }) => id === each)) ?? all[0]?.id;
  }

  async function generate(armoury: Destination, recipe: Recipe): Promise<void> {
    await flushEdits();
    const result = await runJob('Generating guns', 'armoury/generate', { armoury, recipe });
    lastRoll.value = { ...result, seed: recipe.seed };
    await router.push(armouryRoute(result.armouryId));
  }

  /** Stocks the user's copy of a sample's gun in its place. A sample armoury becomes their own copy, whose id this gives. */
  async function followCopy(armouryId: string, gunId: string): Promise<string> {
    const own = await call('armoury/follow-copy', { armouryId, gunId, typing: typingSpell()?.id });
    return (lastOpenedId.value = own.armouryId);
  }

  return { lastOpenedId, layout, isRecalled, lastRoll, usualAmong, generate, followCopy };
});
