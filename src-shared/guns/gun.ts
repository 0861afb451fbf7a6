import * as z from 'zod';
import { barrelLengthSchema } from '../ballistics/cartridge.ts';
import { PIERCING_TYPES } from '../dice/notation.ts';
import {
  ACCESSORIES,
  AUTOMATIONS,
  BARREL_ARRAYS,
  CONFIGURATIONS,
  FEEDS,
  MODELS,
  QUALITIES,
  RANGE_METHODS,
  STATS,
} from '../notation/gun-words.ts';
import {
  choice,
  count,
  entryFields,
  figure,
  idSchema,
  notesSchema,
  optional,
  pelletsSchema,
  techLevelSchema,
  text,
  wordList,
} from '../validation/fields.ts';

/** Stats as the GM or a book wrote them, in yards and pounds. Text that we cannot read is kept, and has no figure. */
const overridesSchema = z.partialRecord(choice('Stat', STATS), text('An overridden stat', 500));
export type Overrides = z.output<typeof overridesSchema>;

/** One firing mode of a gun that came from a book or a file. */
const modeSchema = z.object({ name: text('Mode name', 300).default(''), notes: notesSchema, stats: overridesSchema });
export type Mode = z.output<typeof modeSchema>;

/** All that the stat line depends on. */
export const gunDesignSchema = z.object({
  model: choice('Model', MODELS).default('book-fit'),
  /** Null is the model's own. */
  rangeMethod: optional(choice('Range method', RANGE_METHODS)),
  tl: techLevelSchema.default(8),
  configuration: choice('Configuration', CONFIGURATIONS).default('pistol'),
  /** A chambered gun takes `damage`, `type`, `barrel` and `pellets` from its cartridge and `barrelMm`. */
  cartridgeId: optional(idSchema),
  barrelMm: optional(barrelLengthSchema),
  /** As typed: `3d+1`, or a number of dice such as `2.5`. */
  damage: text('Damage', 100).default('2d+2'),
  type: choice('Damage type', PIERCING_TYPES).default('pi'),
  barrel: choice('Barrel', BARREL_ARRAYS).default('medium'),
  pellets: pelletsSchema,
  /** Null is the lightest that allows the RoF. */
  automation: optional(choice('Automation', AUTOMATIONS)),
  rof: count('RoF', 1, 1000).default(3),
  feed: choice('Feed', FEEDS).default('stick'),
  shots: count('Shots', 1, 100_000).default(10),
  roundLb: optional(figure('Weight of a round', 0.00001, 50_000, 'lb')),
  isSuper: z.boolean().default(false),
  quality: choice('Quality', QUALITIES).default('good'),
  accessories: z.array(choice('Accessory', ACCESSORIES)).max(20).default([]),
  overrides: overridesSchema.default({}),
  /** By load id: what is overridden for that load alone, over and above `overrides`. */
  loadOverrides: z.record(idSchema, overridesSchema).default({}),
  /** A gun with modes is a book gun: it has one line for each, and nothing is calculated. */
  modes: z.array(modeSchema).max(100, 'A gun can have at most 100 modes.').default([]),
});
export type GunDesign = z.output<typeof gunDesignSchema>;

export const gunSchema = z.object({
  ...entryFields,
  aliases: wordList('Alias'),
  tags: wordList('Tag'),
  makerId: optional(idSchema),
  /** The gun that this is a variant of. */
  parentId: optional(idSchema),
  pictureId: optional(idSchema),
  notes: notesSchema,
  gmNotes: notesSchema,
  /** A book and page. */
  reference: text('Reference', 1000).default(''),
  /** GunMaster Gold's, typed by the GM and never derived. */
  impact: optional(count('Impact', 0, 1000)),
  design: gunDesignSchema.prefault({}),
});
export type Gun = z.output<typeof gunSchema>;
