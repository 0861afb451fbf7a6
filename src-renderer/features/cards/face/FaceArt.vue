<script setup lang="ts">
import { computed } from 'vue';
import GunSilhouette from '#renderer/features/guns/GunSilhouette.vue';
import type { Art } from '#shared/cards/art.ts';
import type { CardTheme } from '#shared/notation/card-words.ts';
import { BACKDROPS } from './backdrops.ts';
import { pictures } from './pictures.ts';
import RoundsDrawing from './RoundsDrawing.vue';

const { art, theme } = defineProps<{ art: Art; theme: CardTheme }>();
const picture = computed(() => 'pictureId' in art && pictures.get(art.pictureId ?? ''));
</script>

<template>
  <svg
    v-if="BACKDROPS[theme]"
    class="face-backdrop"
    viewBox="-100 -100 200 200"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <path :d="BACKDROPS[theme]" />
  </svg>
  <img v-if="picture" class="face-art" :src="picture" alt="" />
  <GunSilhouette v-else-if="'drawing' in art" class="face-art" :drawing="art.drawing" />
  <RoundsDrawing v-else class="face-art" :rounds="art.rounds" :ink-saver="theme === 'ink'" />
</template>
