import * as z from 'zod';
import { LOCATIONS, TOLERANCES } from '../notation/range-words.ts';
import { choice, count, entryFields, notesSchema, optional } from '../validation/fields.ts';
import { MAX_ATTRIBUTE, MAX_DR, MAX_HP } from './limits.ts';

export const attribute = (label: string): z.ZodDefault<z.ZodNumber> => count(label, 1, MAX_ATTRIBUTE).default(10);

const armourFields = { dr: count('DR', 0, MAX_DR).default(0), rigid: z.boolean().default(false) };

/** All that a wound depends on. `dr` and `rigid` hold wherever `armour` names nothing else. */
export const bodySchema = z.object({
  st: attribute('ST'),
  ht: attribute('HT'),
  /** Null is ST, or HT in the third edition. */
  hp: optional(count('HP', 1, MAX_HP)),
  ...armourFields,
  armour: z.partialRecord(choice('Location', LOCATIONS), z.object(armourFields)).default({}),
  tolerance: choice('Injury tolerance', TOLERANCES).default('living'),
  sizeModifier: count('Size modifier', -20, 30).default(0),
});
export type Body = z.output<typeof bodySchema>;

export const targetSchema = z.object({ ...entryFields, notes: notesSchema, ...bodySchema.shape });
