import type { GunView } from '#shared/guns/gun-view.ts';
import type { DamageReader } from './damage.ts';

export type ScannedColumn = 'survey' | 'loads';

/** One column of the cached stats, which holds only what its one reader needs. */
export interface Part<T> {
  column: ScannedColumn;
  pack: (view: GunView) => unknown;
  unpack: (packed: unknown, damageOf: DamageReader) => T;
}
