<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { useQuery } from '#renderer/api/query.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppPanel from '#renderer/ui/AppPanel.vue';
import NumberField from '#renderer/ui/fields/NumberField.vue';
import { provideProblems } from '#renderer/ui/fields/problems.ts';
import { useGunmasterStore } from './gunmaster-store.ts';

const { scatter } = useGunmasterStore();
const { data, problems, refresh } = useQuery('gunmaster/scatter', () => scatter, { pure: true });
provideProblems(() => problems.value);
</script>

<template>
  <AppPanel title="Shotgun scatter">
    <template #actions><AppButton :icon="Dices" @click="refresh">Roll again</AppButton></template>
    <div class="fields">
      <NumberField v-model="scatter.hexes" label="Hexes away" path="hexes" />
      <NumberField v-model="scatter.pellets" label="Pellets" path="pellets" />
      <NumberField
        v-model="scatter.first"
        label="First location"
        explanation="The first pellet’s 1d100 location roll."
        path="first"
        optional
        placeholder="Roll for me"
      />
    </div>
    <template v-if="data">
      <p class="muted">{{ data.rule }}</p>
      <ol class="row bare" aria-label="Location of each pellet">
        <li v-for="({ location, hits }, index) in data.pellets" :key="index" :class="hits ? 'name' : 'muted'">
          {{ hits ? location : 'miss' }}
        </li>
      </ol>
    </template>
  </AppPanel>
</template>

<style scoped>
ol {
  gap: var(--space-1);
}
li {
  min-width: 42px;
  padding: var(--space-1);
  border-radius: var(--radius);
  background: var(--paper-sunk);
  text-align: center;
}
li:first-child {
  background: var(--brass-wash);
}
</style>
