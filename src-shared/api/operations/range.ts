import * as z from 'zod';
import type { CampaignRules } from '../../catalogue/settings.ts';
import type { Reach } from '../../combat/arrival.ts';
import type { AttackOdds } from '../../combat/attack-odds.ts';
import type { AttackPlan } from '../../combat/attack-plan.ts';
import { attackSchema } from '../../combat/attack.ts';
import type { Curves } from '../../combat/curves.ts';
import type { HitOdds, Odds } from '../../combat/hit-odds.ts';
import { FARTHEST_YD, MAX_DR } from '../../combat/limits.ts';
import type { ResolvedShot } from '../../combat/resolve-shot.ts';
import { setupSchema, situationSchema } from '../../combat/situation.ts';
import type { Body } from '../../combat/target.ts';
import type { Edition } from '../../dice/editions.ts';
import { protectionSchema } from '../../gunmaster/armour.ts';
import { marksmanshipSchema } from '../../gunmaster/hit-bonus.ts';
import type { ImpactResult } from '../../gunmaster/impact.ts';
import type { Scatter } from '../../gunmaster/scatter.ts';
import { count, figure, idSchema, MAX_NAME_LENGTH, optional, text } from '../../validation/fields.ts';
import type { Step } from '../../working/working.ts';
import { returns } from '../operation.ts';

/** What is being fired and what is left of it at the target. */
export interface Briefing {
  weapon: string;
  loads: string[];
  load: number;
  edition: Edition;
  damage: string;
  /** How many dice one hit rolls. */
  dice: number;
  reach: Reach;
  reachText: string;
}

export interface RangeOdds extends Briefing {
  odds: HitOdds;
  /** The injury that brings the target to 0 HP. */
  zeroHpInjury: number;
  /** One for each load. */
  sideBySide: Record<Edition, { damage: string; odds: Odds }>[];
}

export interface PlannedAttack extends Briefing {
  plan: AttackPlan;
  /** Null out of range. */
  odds: AttackOdds | null;
  /** Every Malf that a gun can be given, as this edition prints it. */
  malfs: { value: number; label: string }[];
}

export interface RankedGun {
  gunId: string;
  gun: string;
  /** The load's name, and its place among the gun's loads. */
  loadName: string;
  load: number;
  damage: string;
  reach: Reach;
  rangeMethod: string;
  lc: number | null;
  penetrate: number;
  meanInjury: number;
}

export interface Ranking {
  /** What they are ranked against, such as `DR 35`. */
  armour: string;
  offset: number;
  rows: RankedGun[];
  total: number;
  canPenetrate: number;
  /** Loads with damage that cannot be read or resolved. */
  leftOut: number;
}

export interface LoggedShot extends Pick<ResolvedShot, 'headline' | 'effects' | 'forGm'> {
  at: string;
  /** The weapon, target, range and rules, in a line. */
  summary: string;
  dice: string;
}

/** An armoury, as far as the range cares. */
export interface Campaign {
  id: string;
  name: string;
  rules: CampaignRules;
  /** Its loadouts, as targets. */
  characters: { name: string; body: Body }[];
}

const faces = text('Faces', 2000).default('');
/** Null is a fresh roll. */
const seed = optional(z.int32());

export const rangeOperations = {
  'range/campaigns': returns<Campaign[]>().given(z.object({})),
  /** Of one hit. */
  'range/odds': returns<RangeOdds>().given(setupSchema),
  /** A line for each load, or for each rule set if there is one load. Null `upTo` suits the weapon. */
  'range/against-dr': returns<Curves>().given(setupSchema.extend({ upTo: optional(count('Highest DR', 1, MAX_DR)) })),
  'range/against-range': returns<Curves>().given(
    setupSchema.extend({ upTo: optional(figure('Farthest range', 1, FARTHEST_YD, 'yd')) }),
  ),
  'range/attack': returns<PlannedAttack>().given(setupSchema.extend({ attack: attackSchema.prefault({}) })),
  /** With no attack, resolves one hit. Adds the shot to the log. */
  'range/resolve': returns<ResolvedShot>().given(
    setupSchema.extend({
      targetName: text('Name', MAX_NAME_LENGTH).default(''),
      attack: optional(attackSchema),
      faces: z
        .object({ attack: faces, dodge: faces, table: faces, location: faces, vitals: faces, damage: faces })
        .prefault({}),
      majorVessel: z.boolean().default(false),
      heart: z.boolean().default(false),
      seed,
    }),
  ),
  /** The newest first. */
  'range/log': returns<LoggedShot[]>().given(z.object({})),
  'range/clear-log': returns<null>().given(z.object({})),
  'range/rank': returns<Ranking>().given(
    situationSchema.extend({
      /** Ranks the campaign's guns, not the whole catalogue. */
      armouryOnly: z.boolean().default(false),
      order: z.enum(['penetrate', 'meanInjury']).default('penetrate'),
      lowestLc: optional(count('Lowest LC', 0, 6)),
      offset: count('Offset', 0, 1e8).default(0),
      limit: count('Limit', 1, 1000).default(50),
    }),
  ),

  /** A gun, if named, decides whether a suppressor is allowed. */
  'gunmaster/impact': returns<ImpactResult & { steps: Step[] }>().given(
    z.object({
      gunId: optional(idSchema),
      impact: count('Impact', 0, 1000),
      suppressed: z.boolean().default(false),
      plastic: z.boolean().default(false),
      armour: protectionSchema.prefault({}),
    }),
  ),
  'gunmaster/scatter': returns<Scatter>().given(
    z.object({
      hexes: count('Hexes', 0, 10_000),
      pellets: count('Pellets', 1, 500),
      first: optional(count('First location roll', 1, 100)),
      seed,
    }),
  ),
  /** `afterFt` is null if the opponent is not faster. */
  'gunmaster/reaction': returns<{ afterFt: number | null }>().given(
    z.object({
      yours: count('Your Initiative', 0, 1000),
      theirs: count('Their Initiative', 0, 1000),
      mobility: count('Their Mobility', 0, 100_000),
    }),
  ),
  /** In per cent. */
  'gunmaster/blast': returns<number>().given(
    z.object({ baseChance: figure('Base chance', 0, 1000), turns: count('Turns', 0, 20) }),
  ),
  'gunmaster/to-hit': returns<{ bonuses: AttackPlan['modifiers']; eml: number }>().given(marksmanshipSchema),
};
