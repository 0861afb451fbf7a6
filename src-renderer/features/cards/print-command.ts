import { type EventBusKey, useEventBus } from '@vueuse/core';
import type { Router } from 'vue-router';
import { host } from '#renderer/api/host.ts';

export const PRINT_NOW: EventBusKey<void> = Symbol('print now');

const SOURCE_PARAMETERS: Record<string, string> = { armouries: 'armoury', guns: 'guns', cartridges: 'cartridges' };

/** Prints what the Cards screen shows. From any other screen, it opens that one with the entry that was open. */
export function printCommand(router: Router): unknown {
  const { path, params, query } = router.currentRoute.value;
  if (path === '/cards') return useEventBus(PRINT_NOW).emit();
  if (path === '/print') return host.savePdf('Cards.pdf');
  const parameter = SOURCE_PARAMETERS[path.split('/')[1] ?? ''];
  return router.push({
    path: '/cards',
    query: parameter && params.id ? { armoury: query.armoury, [parameter]: params.id } : {},
  });
}
