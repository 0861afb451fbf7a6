<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { shallowRef } from 'vue';
import GunCardPreview from '#renderer/features/cards/GunCardPreview.vue';
import type { GunView } from '#shared/guns/gun-view.ts';
import type { Gun } from '#shared/guns/gun.ts';
import type { GunPreview } from '#shared/guns/preview.ts';
import { useOpenGun } from './open-gun.ts';

/** Laying out a card takes several frames, so it waits for a pause in the typing. */
const AFTER_MS = 150;

const { preview } = defineProps<{ preview: GunPreview }>();
const { gun, campaign, previewed } = useOpenGun();

function snapshot(of: Gun): GunView {
  const { cartridge, lines } = preview;
  return { gun: JSON.parse(JSON.stringify(of)) as Gun, cartridge, maker: null, lines, problem: null };
}

const view = shallowRef(snapshot(gun.value));
watchDebounced(
  () => JSON.stringify(previewed.value),
  () => {
    if (previewed.value) view.value = snapshot(previewed.value);
  },
  { debounce: AFTER_MS },
);
</script>

<template>
  <GunCardPreview :view :armoury-id="campaign.name.value && campaign.armouryId.value" class="gun-card" />
</template>

<style scoped>
.gun-card {
  /* So that the stat line repaints without it. */
  contain: layout;
  width: clamp(232px, 22cqw, 300px);
}
</style>
