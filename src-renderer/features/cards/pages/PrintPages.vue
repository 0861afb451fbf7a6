<script setup lang="ts">
import { useStyleTag } from '@vueuse/core';
import { computed } from 'vue';
import type { PrintJob } from '../layout/print-job.ts';
import PrintPage from './PrintPage.vue';

/** While this is mounted, printing the window prints these pages and nothing else. */
const { job } = defineProps<{
  job: PrintJob;
  /** How many of the pages have been added so far. */
  count?: number;
  onlyOnPaper?: boolean;
}>();

// Rules for one medium must stay out of the bundled style sheet: see print.css.
// Before it prints, Chromium tries the print rules out, to see what they load. Pages that are `auto` sit that out,
// so they are styled once, and fitting has loaded their fonts. `display: none` would lose their layout.
// WebKit prints such pages blank, so only Chromium, which alone has app regions, keeps them so on paper.
useStyleTag(
  computed(
    () => `@page { size: ${job.grid.page.width}mm ${job.grid.page.height}mm; margin: 0 }
      .print-page + .print-page { break-before: page }
      @supports (-webkit-app-region: drag) { .print-pages > .print-page { content-visibility: auto } }
      @media print { body > :not(.print-pages) { display: none } }
      @media screen {
        .only-on-paper { content-visibility: hidden }
        .print-pages > .print-page { margin: var(--space-4) auto; content-visibility: auto }
      }`,
  ),
);
</script>

<template>
  <Teleport to="body">
    <div class="print-pages" :class="{ 'only-on-paper': onlyOnPaper }">
      <PrintPage v-for="(page, index) in job.pages.slice(0, count)" :key="index" :job :page />
    </div>
  </Teleport>
</template>
