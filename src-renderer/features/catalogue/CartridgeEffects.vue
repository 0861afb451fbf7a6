<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useQuery } from '#renderer/api/query.ts';
import AppPanel from '#renderer/ui/AppPanel.vue';
import type { GunEffect } from '#shared/catalogue/cartridge-effects.ts';
import { countOf } from '#shared/notation/catalogue-words.ts';
import { STATS } from '#shared/notation/gun-words.ts';
import { entryRoute } from './entry-route.ts';
import StatChanges from './StatChanges.vue';

/** The guns chambered in a cartridge, and what the last edit to it did to them. */
const { cartridgeId } = defineProps<{ cartridgeId: string }>();
const { data: effects } = useQuery('guns/chambered-in', () => ({ cartridgeId }));

const FATES = {
  changed: { word: 'Changed', tone: 'good' },
  flagged: { word: 'Overridden', tone: 'brass' },
  broken: { word: 'Without stats', tone: 'danger' },
};

function fateOf({ problem, held, changes }: GunEffect): keyof typeof FATES | null {
  return problem ? 'broken' : held.length ? 'flagged' : changes.length ? 'changed' : null;
}

const guns = computed(() => effects.value?.guns.map((gun) => ({ ...gun, fate: fateOf(gun) })) ?? []);

const count = (wanted: keyof typeof FATES): number => guns.value.filter(({ fate }) => fate === wanted).length;

/** For the top of the screen, since the panel itself may be out of sight. */
const headline = computed(() => {
  const { total = 0, edited = false, leftWithOriginal = 0 } = effects.value ?? {};
  if (total === 0) return leftWithOriginal ? `The original is still used by ${countOf(leftWithOriginal, 'gun')}` : null;
  const fates = Object.entries(FATES).map(([fate, { word }]) => [count(fate as keyof typeof FATES), word] as const);
  const told = fates.flatMap(([number, word]) => (number > 0 ? `${number} ${word.toLowerCase()}` : []));
  const isWhole = edited && total === guns.value.length && told.length > 0;
  return `Used by ${countOf(total, 'gun')}${isWhole ? `: ${told.join(', ')}` : ''}`;
});
const panel = useTemplateRef('panel');
defineExpose({ headline, reveal: () => panel.value?.$el.scrollIntoView({ block: 'nearest' }) });

const summary = computed(() => {
  const [changed, flagged, broken] = [count('changed'), count('flagged'), count('broken')];
  const among = guns.value.length < (effects.value?.total ?? 0) ? ` of the ${guns.value.length} shown` : '';
  return [
    `Your last edit changed ${changed ? countOf(changed, 'gun') : 'no gun'}${among}.`,
    flagged ? `${countOf(flagged, 'gun')} kept an overridden stat.` : '',
    broken ? `${countOf(broken, 'gun')} can no longer fire it.` : '',
  ].join(' ');
});
</script>

<template>
  <AppPanel v-if="effects && effects.total + effects.leftWithOriginal > 0" ref="panel" title="Guns chambered in it">
    <template v-if="effects.total > 0" #actions>
      <RouterLink class="small" :to="{ path: '/guns', query: { cartridge: cartridgeId } }">
        Show {{ countOf(effects.total, 'gun') }} in the table
      </RouterLink>
    </template>
    <p v-if="effects.edited && effects.total > 0" role="status">{{ summary }}</p>
    <ul v-if="guns.length">
      <li v-for="gun in guns" :key="gun.id">
        <div class="row">
          <RouterLink :to="entryRoute('gun', gun.id) ?? ''">{{ gun.name }}</RouterLink>
          <span v-if="gun.fate" class="badge" :class="FATES[gun.fate].tone">{{ FATES[gun.fate].word }}</span>
          <span class="push">{{ gun.damage }}</span>
        </div>
        <p v-if="gun.problem" class="small">{{ gun.problem }}</p>
        <p v-else-if="gun.held[0]" class="small">
          {{ STATS[gun.held[0].stat] }} stays at your {{ gun.held[0].kept }}; it would now be {{ gun.held[0].after }}.
        </p>
        <StatChanges v-if="gun.changes.length" :changes="gun.changes" />
      </li>
    </ul>
    <p v-if="effects.leftWithOriginal > 0" class="muted small">
      This is your own copy. The built-in original is still used by
      <RouterLink :to="{ path: '/guns', query: { cartridge: effects.originalId } }">{{
        countOf(effects.leftWithOriginal, 'gun')
      }}</RouterLink>, since samples keep it. To move one, open it and choose your copy as its cartridge.
    </p>
  </AppPanel>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  padding: 5px 0;
  border-top: 1px solid var(--rule);
  overflow-wrap: anywhere;
}
</style>
