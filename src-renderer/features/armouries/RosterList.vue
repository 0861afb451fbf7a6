<script setup lang="ts" generic="Item extends { id: string; name: string }">
import { Plus } from '@lucide/vue';
import AppButton from '#renderer/ui/AppButton.vue';

/** A short list within a tab, beside the editor (the default slot) of the item that is open, whose `.heading` row starts with its name. */
defineProps<{ label: string; addLabel: string; items: Item[] }>();
defineEmits<{ add: [] }>();
const openId = defineModel<string | undefined>({ required: true });
</script>

<template>
  <div class="roster">
    <div class="stack side">
      <AppButton :icon="Plus" @click="$emit('add')">{{ addLabel }}</AppButton>
      <ul class="bare" :aria-label="label">
        <li v-for="item in items" :key="item.id">
          <button type="button" class="bare" :aria-current="item.id === openId" @click="openId = item.id">
            <span class="name truncate" :title="item.name">{{ item.name }}</span>
            <span class="muted small truncate"><slot name="detail" :item /></span>
          </button>
        </li>
      </ul>
    </div>
    <div class="stack main"><slot /></div>
  </div>
</template>

<style scoped>
.roster {
  display: flex;
  gap: var(--space-5);
  align-items: start;
}
.side {
  position: sticky;
  top: 0;
  flex: none;
  gap: var(--space-2);
  width: 224px;
  max-height: calc(100vh - 140px);
}
.main {
  flex: 1;
  max-width: 960px;
}
.main :deep(.heading) {
  align-items: end;
}
.main :deep(.heading > :first-child) {
  flex: 1;
}
.main :deep(.heading > :first-child input) {
  font-family: var(--font-name);
  font-weight: 600;
}
ul {
  overflow: auto;
}
li button {
  display: grid;
  width: 100%;
  padding: 6px var(--space-2);
  border-bottom: 1px solid var(--rule);
  outline-offset: -2px;
  text-align: left;
}
li button:hover {
  background: var(--hover);
}
li button[aria-current='true'] {
  background: var(--brass-wash);
}
</style>
