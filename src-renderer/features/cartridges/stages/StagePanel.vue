<script setup lang="ts">
/** One stage of the flow: its inputs (the default slot), its result, and its picture. */
defineProps<{ number: number; title: string; where: string }>();
</script>

<template>
  <section class="stage" :aria-label="title">
    <header class="row">
      <span class="number name" aria-hidden="true">{{ number }}</span>
      <h2>{{ title }}</h2>
      <span class="muted small">{{ where }}</span>
    </header>
    <div class="fields pairs inputs"><slot /></div>
    <div class="stack result" role="group" :aria-label="`${title} result`"><slot name="result" /></div>
    <slot name="picture" />
  </section>
</template>

<style scoped>
/* Blocks, since a flex column takes longer to lay out on every key. */
.stage {
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
}
header {
  margin-bottom: var(--space-2);
  align-items: baseline;
}
.number {
  color: var(--brass-ink);
  font-size: var(--text-large);
}
/* Its height and the result's line the stages up. A subgrid would, but it lays all three out again on every key. */
.inputs {
  min-height: 155px;
  gap: var(--space-1) var(--space-3);
  align-content: start;
}
.result {
  min-height: 74px;
  gap: 0;
  margin: var(--space-2) calc(-1 * var(--space-3));
  padding: 6px var(--space-3);
  border-block: 1px solid var(--rule);
  background: var(--paper);
}
</style>
