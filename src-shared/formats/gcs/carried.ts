import * as z from 'zod/mini';
import { makerSchema } from '../../armoury/maker.ts';
import { cartridgeSchema } from '../../ballistics/cartridge.ts';
import { gunSchema } from '../../guns/gun.ts';
import { digest } from '../digest.ts';
import type { Outgoing } from '../outgoing.ts';
import { joinDamage } from './damage.ts';
import { type GcsRow, STAT_KEYS, type StatKey } from './gcs-schema.ts';

/** The design behind a row, under its `third_party`. Players get this file, so it has only what they may see. */
export const carriedSchema = z.compile(
  z.object({
    schema: z.literal(1),
    /** Digests of the row as written, which tell whether it has been edited since. */
    stats: z.string(),
    notes: z.string(),
    gun: z.optional(z.omit(gunSchema, { gmNotes: true, pictureId: true, parentId: true, copiedFromId: true })),
    cartridge: z.optional(z.omit(cartridgeSchema, { notes: true, source: true, copiedFromId: true })),
    maker: z.optional(z.pick(makerSchema, { id: true, name: true, colour: true })),
  }),
);
export type Carried = z.output<typeof carriedSchema>;

export function carry(row: GcsRow, entry: Outgoing): Carried {
  // Parsing drops every field that the schema leaves out.
  return carriedSchema.parse({
    schema: 1,
    stats: statsDigest(row),
    notes: digest(row.local_notes ?? ''),
    gun: entry.gun,
    cartridge: entry.cartridge ?? undefined,
    maker: (entry.gun && entry.maker) ?? undefined,
  });
}

/** Blind to what GCS changes on saving: it groups thousands, and drops zeros and empty keys. */
export function statsDigest(row: GcsRow): string {
  const modes = (row.weapons ?? []).flatMap((weapon) => [
    joinDamage(weapon.damage ?? {}),
    ...(Object.keys(STAT_KEYS) as StatKey[]).map((key) => weapon[key]),
  ]);
  const stats = [row.base_value, row.base_weight, row.tech_level, row.legality_class, ...modes];
  const written = stats.map((stat) => (stat === '0' ? '' : stat)).join('|');
  return digest(written.replace(/[,\s]/g, ''));
}
