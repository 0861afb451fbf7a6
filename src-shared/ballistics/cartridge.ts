import * as z from 'zod';
import {
  BEHAVIOURS,
  CARTRIDGE_CLASSES,
  CARTRIDGE_FIELDS,
  CORES,
  DRAG_TABLES,
  LOAD_FIELDS,
  MOST_LOADS,
  PROPULSIONS,
  type Unknown,
} from '../notation/cartridge-words.ts';
import {
  choice,
  count,
  entryFields,
  figure,
  idSchema,
  notesSchema,
  optional,
  pelletsSchema,
  requiredText,
  techLevelSchema,
  text,
  wordList,
} from '../validation/fields.ts';

export const barrelLengthSchema: z.ZodNumber = figure('Barrel length', 0.1, 100_000, 'mm');

export const loadSchema = z.object({
  /** Unique within its cartridge. */
  id: idSchema.default('ball'),
  name: requiredText('Load name', 200).default('Ball'),
  /** Of one projectile. Null takes it from the core's material and the shape. */
  massG: optional(figure('Mass', 0.001, 1e7, 'g')),
  aspect: optional(figure('Aspect', 0.1, 500)),
  behaviour: choice('Behaviour', BEHAVIOURS).default('tumbling'),
  core: choice('Core', CORES).default('lead'),
  expansion: optional(figure('Expansion', 1, 10)),
  /** A sabot round's penetrator. */
  penetratorMm: optional(figure('Penetrator diameter', 0.1, 2000, 'mm')),
  sabotMassG: optional(figure('Sabot mass', 0, 1e7, 'g')),
  pellets: pelletsSchema,
  pelletMm: optional(figure('Pellet diameter', 0.1, 2000, 'mm')),
  /** One projectile's known speed or energy, from the test barrel. With neither, the pressure gives the speed. */
  velocityMps: optional(figure('Speed', 1, 100_000, 'm/s')),
  energyJ: optional(figure('Energy', 0.001, 1e11, 'J')),
  testBarrelMm: optional(figure('Test barrel', 0.1, 100_000, 'mm')),
  pressurePsi: optional(figure('Pressure', 1, 1e7, 'psi')),
  dragTable: optional(choice('Drag table', DRAG_TABLES)),
  ballisticCoefficient: optional(figure('Ballistic coefficient', 0.001, 100)),
  roundLb: optional(figure('Weight of a round', 0.00001, 50_000, 'lb')),
  /** Figures that are filled in but are only a guess, and so are marked as assumed, like those left out. */
  guessed: z.array(choice('A guessed figure', LOAD_FIELDS)).max(50).default([]),
});
export type Load = z.output<typeof loadSchema>;

export const cartridgeSchema = z.object({
  ...entryFields,
  aliases: wordList('Alias'),
  notes: notesSchema,
  /** Where its figures came from. */
  source: text('Source', 2000).default(''),
  year: optional(count('Year', -50_000, 50_000)),
  tl: optional(techLevelSchema),
  class: choice('Kind of round', CARTRIDGE_CLASSES).default('handgun'),
  propulsion: choice('Propulsion', PROPULSIONS).default('propellant'),
  boreMm: figure('Bore', 0.1, 2000, 'mm'),
  caseMm: optional(figure('Case length', 0.1, 20_000, 'mm')),
  caseBaseMm: optional(figure('Case base diameter', 0.1, 4000, 'mm')),
  chamberMm: optional(figure('Chamber diameter', 0.1, 4000, 'mm')),
  burnMm: optional(figure('Burn distance', 0.01, 100_000, 'mm')),
  /** A bow's draw weight, or an accelerator's push. */
  forceN: optional(figure('Force', 0.1, 1e10, 'N')),
  /** The barrel, draw or accelerator that the cartridge is shown from. Null is the test barrel. */
  barrelMm: optional(barrelLengthSchema),
  guessed: z.array(choice('A guessed figure', CARTRIDGE_FIELDS)).max(50).default([]),
  loads: z
    .array(loadSchema)
    .min(1, 'A cartridge needs at least one load.')
    .max(MOST_LOADS, `A cartridge can have at most ${MOST_LOADS} loads.`),
});
export type Cartridge = z.output<typeof cartridgeSchema>;

function limits({ minValue, maxValue }: z.ZodNumber): [number, number] {
  return [minValue ?? 0, maxValue ?? Infinity];
}

/** The least and greatest value of each figure that the solver may choose. */
export const LIMITS: Record<Unknown, [number, number]> = {
  velocityMps: limits(loadSchema.shape.velocityMps.unwrap().unwrap()),
  energyJ: limits(loadSchema.shape.energyJ.unwrap().unwrap()),
  massG: limits(loadSchema.shape.massG.unwrap().unwrap()),
  pressurePsi: limits(loadSchema.shape.pressurePsi.unwrap().unwrap()),
  forceN: limits(cartridgeSchema.shape.forceN.unwrap().unwrap()),
  boreMm: limits(cartridgeSchema.shape.boreMm),
  barrelMm: limits(barrelLengthSchema),
};

/** The base load, which the schema guarantees. */
export function firstLoad({ loads }: Cartridge): Load {
  return loads[0] as Load;
}
