<script setup lang="ts">
/** A heading with its actions, over a body that scrolls. The `title` slot can hold a `TitleField`. */
defineProps<{ title: string; subtitle?: string }>();
</script>

<template>
  <div class="screen">
    <header class="no-print">
      <div class="heading">
        <h1 :class="$slots.title ? 'visually-hidden' : 'truncate'">{{ title }}</h1>
        <slot name="title" />
      </div>
      <div class="row actions"><slot name="actions" /></div>
      <div v-if="subtitle || $slots.subtitle" class="row muted small subtitle">
        <slot name="subtitle">{{ subtitle }}</slot>
      </div>
    </header>
    <div class="body stack"><slot /></div>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-width: 0;
}
header {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  align-content: center;
  align-items: center;
  min-height: 72px;
  padding: 10px var(--space-5) 6px;
  border-bottom: 3px double var(--rule);
}
.heading {
  flex: 1 1 220px;
  min-width: 0;
}
.subtitle {
  flex-basis: 100%;
  min-height: 18px;
}
.body {
  position: relative;
  flex: 1;
  gap: var(--space-4);
  min-height: 0;
  padding: var(--space-4) var(--space-5);
  overflow: auto;
  container-type: inline-size;
}
</style>
