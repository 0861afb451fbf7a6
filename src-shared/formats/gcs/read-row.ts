import type { Mode, Overrides } from '../../guns/gun.ts';
import { formatNumber } from '../../units/numbers.ts';
import { bookDesign } from '../book-gun.ts';
import { joinDamage } from './damage.ts';
import { type GcsRow, type GcsWeapon, STAT_KEYS, type StatKey } from './gcs-schema.ts';
import { withRatedStrength } from './rated-strength.ts';

// Cost, weight, dice and notes may be scripts. We take GCS's own results from `calc`, or else keep the text.

const MAX_STAT_LENGTH = 500;
const LITERAL = /^\s*(\d[\d,]{0,20}\.?\d{0,10}|\.\d{1,10})\s*([a-z#]{0,3})\s*$/i;
/** GCS takes a kilogram as two pounds. */
const POUNDS = new Map(
  Object.entries({ '': 1, lb: 1, lbs: 1, '#': 1, oz: 1 / 16, kg: 2, g: 0.002, tn: 2000, t: 2000 }),
);

/** The first letter of a version 5 id is the kind. Older files name it. */
export function isRanged({ id, type }: GcsWeapon): boolean {
  return id && /^[wW][\w-]{16}$/.test(id) ? id.startsWith('W') : type !== 'melee_weapon';
}

export function nameOf(row: GcsRow): string {
  return filledIn(row.description || row.name || '', row).trim() || 'Unnamed item';
}

export function bookGunFields(row: GcsRow): Record<string, unknown> {
  const shared = {
    tl: row.tech_level,
    lc: row.legality_class,
    cost: amountText(row.base_value || row.value, row.calc?.value, (value, unit) =>
      unit ? null : `$${formatNumber(value, 4)}`,
    ),
    weight: amountText(row.base_weight || row.weight, row.calc?.weight, (value, unit) => {
      const pounds = POUNDS.get(unit);
      return pounds ? formatNumber(value * pounds, 6) : null;
    }),
  };
  const tags = [...(row.tags ?? []), ...(row.categories ?? []).flatMap((category) => category.split('/'))];
  return {
    name: nameOf(row),
    notes: filledIn(row.calc?.resolved_notes || row.local_notes || row.notes || '', row),
    reference: row.reference ?? '',
    tags: [...new Set(tags.map((tag) => tag.trim()))].filter(Boolean),
    design: bookDesign((row.weapons ?? []).filter(isRanged).map((weapon) => modeOf(weapon, shared, row))),
  };
}

type Amount = string | number | null | undefined;

function amountText(
  given: Amount,
  calculated: Amount,
  print: (value: number, unit: string) => string | null,
): string | null {
  for (const amount of [calculated, given]) {
    const [, digits, unit = ''] = LITERAL.exec(String(amount ?? '')) ?? [];
    if (!digits) continue;
    const value = Number(digits.replaceAll(',', ''));
    // `calc` says 0 of an item that has no figure, and of one that GCS could not read.
    const text = value === 0 && amount !== given ? null : print(value, unit.toLowerCase());
    if (text) return text;
  }
  return given ? String(given) : null;
}

function modeOf(weapon: GcsWeapon, shared: Record<string, string | null | undefined>, row: GcsRow): Mode {
  const all = {
    ...shared,
    damage: weapon.calc?.damage || joinDamage(weapon.damage ?? {}),
    skill: filledIn(skillOf(weapon), row),
  };
  const stats: Record<string, string> = {};
  const keep = (stat: string, text: string | null | undefined): void => {
    if (text?.trim()) stats[stat] = text.trim().slice(0, MAX_STAT_LENGTH);
  };
  for (const [stat, text] of Object.entries(all)) keep(stat, text);
  for (const key of Object.keys(STAT_KEYS) as StatKey[]) keep(STAT_KEYS[key], weapon.calc?.[key] || weapon[key]);
  const notes = withRatedStrength(weapon.usage_notes ?? '', row.rated_strength);
  return { name: weapon.usage ?? '', notes, stats: stats as Overrides };
}

/** The weapon's own skill is the one with the least penalty. */
function skillOf({ defaults }: GcsWeapon): string {
  const skills = (defaults ?? []).filter(({ type }) => type?.toLowerCase() === 'skill');
  const [best] = skills.toSorted((a, b) => (b.modifier ?? 0) - (a.modifier ?? 0));
  const [name, specialty] = [best?.name, best?.specialization].map((part) =>
    typeof part === 'string' ? part : part?.qualifier,
  );
  return name ? `${name}${specialty ? ` (${specialty})` : ''}` : '';
}

function filledIn(text: string, { replacements }: GcsRow): string {
  if (!replacements) return text;
  return text.replace(
    /@([^@]{1,100})@/g,
    (blank, key: string) => (Object.hasOwn(replacements, key) ? replacements[key] : null) ?? blank,
  );
}
