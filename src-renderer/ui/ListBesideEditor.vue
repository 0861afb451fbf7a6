<script setup lang="ts">
/** `tools` stays above `list`, which scrolls. The default slot is the editor, usually an `AppScreen`. */
defineProps<{ title: string }>();
</script>

<template>
  <div class="split">
    <section class="side no-print" :aria-label="title">
      <header class="row">
        <h2>{{ title }}</h2>
        <div class="row push"><slot name="actions" /></div>
      </header>
      <div v-if="$slots.tools" class="tools stack"><slot name="tools" /></div>
      <div class="list"><slot name="list" /></div>
    </section>
    <div class="editor"><slot /></div>
  </div>
</template>

<style scoped>
.split {
  display: flex;
  height: 100%;
}
.side {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(208px, 17vw, 290px);
  border-right: 1px solid var(--rule);
  background: var(--paper-sunk);
  user-select: none;
  isolation: isolate;
}
header {
  min-height: 54px;
  padding: var(--space-2) var(--space-3);
}
.tools {
  gap: var(--space-2);
  padding: 0 var(--space-3) var(--space-2);
}
.list {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}
.editor {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  flex: 1;
  min-width: 0;
}
</style>
