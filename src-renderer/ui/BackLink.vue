<script setup lang="ts">
import type { RouteLocationRaw } from 'vue-router';

/** Under a screen's title, the way back to the entry that the user came from. */
defineProps<{ to: RouteLocationRaw; name: string }>();
</script>

<template>
  <RouterLink class="truncate" :to>Back to {{ name }}</RouterLink>
</template>

<style scoped>
a {
  max-width: 200px;
}
</style>
