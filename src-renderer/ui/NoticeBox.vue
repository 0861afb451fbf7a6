<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };
const { tone = 'info' } = defineProps<{ tone?: keyof typeof ICONS }>();
</script>

<template>
  <div class="notice" :class="tone" :role="tone === 'error' ? 'alert' : 'note'">
    <component :is="ICONS[tone]" :size="16" aria-hidden="true" />
    <div class="words"><slot /></div>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: baseline;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--paper-sunk);
}
.notice > svg {
  translate: 0 3px;
  color: var(--brass-ink);
}
.words {
  flex: 1 1 160px;
  overflow-wrap: anywhere;
}
.warning {
  background: var(--brass-wash);
}
.error {
  background: var(--danger-wash);
}
.error > svg {
  color: var(--danger);
}
</style>
