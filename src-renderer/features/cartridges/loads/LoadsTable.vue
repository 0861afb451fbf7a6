<script setup lang="ts">
import { Trash2, X } from '@lucide/vue';
import { computed, type CSSProperties } from 'vue';
import { useRouter } from 'vue-router';
import { flushEdits } from '#renderer/api/entries.ts';
import { cartridgeRoute } from '#renderer/app/places.ts';
import { toastWithUndo } from '#renderer/features/catalogue/history.ts';
import TextField from '#renderer/ui/fields/TextField.vue';
import GameTerm from '#renderer/ui/GameTerm.vue';
import IconButton from '#renderer/ui/IconButton.vue';
import type { LoadRow } from '#shared/ballistics/designer/design-view.ts';
import { FIGURE_HINTS, SHOT_FIGURES, type ShownFigure } from '#shared/notation/cartridge-words.ts';
import { useDesigner } from '../designer.ts';
import { figureText } from '../figures/figure-text.ts';
import ShotFigure from '../figures/ShotFigure.vue';
import { useCartridgesStore } from '../store.ts';

const COLOURS = 6;

const { cartridge, load, loadId, chartedIds, edition, campaign, query } = useDesigner();
const router = useRouter();
const store = useCartridgesStore();
const { armouryId, units } = campaign;
const columns = computed((): ShownFigure[] => ['cole', edition.value, 'speed', 'energy']);
const rows = computed(() => query.data.value?.rows ?? []);
// The loads come from the draft, so that one with a wrong value can still be chosen, mended or removed.
const own = computed(() =>
  cartridge.value.loads.map((each) => ({
    each,
    row: rows.value.find((row) => !row.isCompared && row.loadId === each.id),
  })),
);
const compared = computed(() => rows.value.filter(({ isCompared }) => isCompared));
const colour = (index: number): CSSProperties => ({ accentColor: `var(--series-${(index % COLOURS) + 1})` });

function chart(id: string, isCharted: boolean): void {
  chartedIds.value = [...chartedIds.value.filter((other) => other !== id), ...(isCharted ? [id] : [])];
}

async function remove(index: number): Promise<void> {
  const [removed] = cartridge.value.loads.splice(index, 1);
  if (await flushEdits())
    await toastWithUndo(`Removed ${removed?.name}. Guns and armouries no longer have that load.`, router);
}

function stopComparing(row: LoadRow): void {
  store.compared = store.compared.filter(
    (other) => other.cartridgeId !== row.cartridgeId || other.loadId !== row.loadId,
  );
}
</script>

<template>
  <table class="table" aria-label="Loads">
    <thead>
      <tr>
        <th>Load</th>
        <th v-for="figure in columns" :key="figure">
          <GameTerm :term="SHOT_FIGURES[figure]" :explanation="FIGURE_HINTS[figure]" />
        </th>
        <th colspan="2"><GameTerm term="Chart" explanation="Tick a load to overlay it on the charts." /></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ each, row }, index) in own" :key="each.id" :class="{ selected: each === load }">
        <td>
          <div class="choice">
            <input
              type="radio"
              name="load"
              :checked="each === load"
              :aria-label="`Edit ${each.name}`"
              @change="loadId = each.id"
            />
            <TextField
              v-model="each.name"
              label="Load name"
              :path="`loads.${index}.name`"
              hide-label
              @click="loadId = each.id"
            />
            <span v-if="each.pellets > 1" class="badge" title="Pellets. The figures are for each."
              >×{{ each.pellets }}</span
            >
          </div>
        </td>
        <td v-for="(figure, column) in columns" :key="figure" :class="{ name: column < 2 }">
          <ShotFigure v-if="row" :figure :value="row[figure]" :load-id="each.id" />
        </td>
        <td class="tool">
          <input
            type="checkbox"
            :style="colour(index)"
            :checked="each === load || chartedIds.includes(each.id)"
            :aria-label="`Chart ${each.name}`"
            :aria-disabled="each === load"
            @click="each === load ? $event.preventDefault() : chart(each.id, !chartedIds.includes(each.id))"
          />
        </td>
        <td class="tool">
          <IconButton v-if="own.length > 1" :icon="Trash2" :label="`Remove ${each.name}`" @click="remove(index)" />
        </td>
      </tr>
      <tr v-for="row in compared" :key="`${row.cartridgeId} ${row.loadId}`">
        <td class="other">
          <RouterLink :to="cartridgeRoute(row.cartridgeId, { armoury: armouryId })">{{ row.name }}</RouterLink>
        </td>
        <td v-for="(figure, column) in columns" :key="figure" :class="{ name: column < 2 }">
          {{ figureText(figure, row[figure], units) }}
        </td>
        <td class="tool" />
        <td class="tool">
          <IconButton :icon="X" :label="`Stop comparing with ${row.name}`" @click="stopComparing(row)" />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table td {
  height: 31px;
  padding-block: 0;
  white-space: nowrap;
}
.table th {
  padding-block: 2px;
}
.table td.other {
  white-space: normal;
}
.choice {
  display: flex;
  gap: var(--space-1);
  align-items: center;
}
.choice input[type='radio'] {
  margin-block: 0;
}
.choice :deep(.control) {
  min-width: 9ch;
  min-height: 26px;
  padding: 0 var(--space-1);
}
.choice :deep(.control:not(:hover, :focus, [aria-invalid])) {
  border-color: transparent;
  background: none;
}
.table td.tool {
  width: 30px;
  padding: 0;
  text-align: center;
}
</style>
