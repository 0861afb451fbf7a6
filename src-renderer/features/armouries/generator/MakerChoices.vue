<script setup lang="ts">
import { sortBy } from 'es-toolkit';
import { computed } from 'vue';
import MakerMark from '../MakerMark.vue';
import { traitsOf, useMakers } from '../makers/makers.ts';

const { suggestedIds } = defineProps<{ suggestedIds: string[] }>();
const chosen = defineModel<string[]>({ required: true });
const makers = useMakers();

const listed = computed(() =>
  sortBy(makers.value, [({ entry, builtIn }) => (suggestedIds.includes(entry.id) ? 0 : builtIn ? 2 : 1)]),
);
// An old recipe may name a built-in maker that the user has since made their own.
const ticked = computed({
  get: () =>
    makers.value
      .filter(({ entry: { id, copiedFromId } }) => chosen.value.some((each) => each === id || each === copiedFromId))
      .map(({ entry }) => entry.id),
  set: (ids) => (chosen.value = ids),
});
</script>

<template>
  <fieldset>
    <legend class="eyebrow">Makers</legend>
    <div class="makers">
      <label v-for="{ entry: maker } in listed" :key="maker.id" :title="maker.notes">
        <input v-model="ticked" type="checkbox" :value="maker.id" />
        <span class="truncate"><MakerMark :colour="maker.colour" />{{ maker.name }}</span>
        <span class="muted small truncate" :title="traitsOf(maker)">{{ traitsOf(maker, 1) }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.makers {
  /* The twelve built-in makers fit without scrolling. */
  max-height: calc(12 * 27px);
  overflow: auto;
}
label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) fit-content(30%);
  gap: 6px;
  align-items: center;
  min-height: 27px;
  padding-right: var(--space-2);
}
</style>
