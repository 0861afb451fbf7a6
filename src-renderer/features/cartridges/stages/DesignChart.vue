<script setup lang="ts">
import { isEqual } from 'es-toolkit';
import { computed } from 'vue';
import AppChart from '#renderer/ui/charts/AppChart.vue';
import { withSteadyAxes } from '#renderer/ui/charts/steady-axes.ts';
import { useDesigner } from '../designer.ts';
import { CHARTS, type TitledChart } from './charts.ts';

const { chart } = defineProps<{ chart: keyof typeof CHARTS }>();
const { query, rangeYd, campaign } = useDesigner();

// Most edits move only some of the charts, and the rest are left as they are.
const shown = computed<TitledChart | null>((before) => {
  const showing = { units: campaign.units.value, rounding: campaign.rounding.value, rangeYd: rangeYd.value };
  const now = query.data.value && CHARTS[chart](query.data.value, showing);
  const steadied = now && { title: now.title, spec: withSteadyAxes(now.spec, before?.spec) };
  return before && isEqual(before, steadied) ? before : steadied;
});
</script>

<template>
  <AppChart v-if="shown" :title="shown.title" :spec="shown.spec" :height-px="170" />
</template>
