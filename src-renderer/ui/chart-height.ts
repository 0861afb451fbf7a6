import { useWindowSize } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';

const SMALL_WINDOW_PX = 720;

/** A chart's height: `leastPx` in a small window, and half of whatever a taller one adds. */
export function useChartHeight(leastPx: number): ComputedRef<number> {
  const { height } = useWindowSize();
  return computed(() => leastPx + Math.max(0, Math.round((height.value - SMALL_WINDOW_PX) / 2)));
}
