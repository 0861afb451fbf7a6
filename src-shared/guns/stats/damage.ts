import { LARGER_TYPE, SMALLER_TYPE } from '../../ballistics/edition-damage.ts';
import { woundingMultiplier } from '../../combat/wounding-4e.ts';
import { diceFromPoints, meanPoints } from '../../dice/dice.ts';
import type { Bullet, Edition, EditionDamage } from '../../dice/editions.ts';
import { type Damage, type DamageType, formatDamage, formatDice, parseDamage } from '../../dice/notation.ts';

/** What a book adds after the type: `inc`, `ex [2d]`, a linked attack. */
const AFTER_TYPE = /(?<=\s(?:pi[+-]{0,2}|imp|cr|cut|burn|cor|tox|fat))[\s,](?!\s*\{).*$/is;

/** Cole's penetration for a bullet that expands to 1.66 times its width. */
const EXPANDED_PENETRATION = 1.66 ** -0.314;

/** Reads a table's damage as far as its type. */
export function parseGunDamage(typed: string): Damage {
  return parseDamage(typed.replace(AFTER_TYPE, ''));
}

/**
 * Damage that was typed, not fired, under each set of rules. `usualType` is for text that names none.
 * With no cartridge to go by, what the type multiplies a wound by stands in for the calibre.
 */
export function inEveryEdition(damage: Damage, usualType: DamageType): EditionDamage {
  const { dice, divisor, woundMultiplier } = damage;
  const type = damage.type ?? usualType;
  const bullet: Bullet = divisor > 1 ? 'ap' : divisor < 1 ? 'expanding' : 'solid';
  const inBookNotation = damage.type !== null && woundMultiplier === null;
  const sizeModifier = woundMultiplier ?? torsoMultiplier(inBookNotation ? ballType(type, bullet) : type);
  const cole: Damage =
    inBookNotation && bullet === 'expanding'
      ? // Cole has no divisor below 1: expansion is in his dice and multiplier.
        {
          dice: diceFromPoints(Math.max(0.5, meanPoints(dice) * EXPANDED_PENETRATION)),
          divisor: 1,
          woundMultiplier: torsoMultiplier(type),
          type: null,
        }
      : { dice, divisor, woundMultiplier: sizeModifier, type: null };
  return { '4e': { dice, divisor, woundMultiplier: null, type }, '3e': { dice, bullet, sizeModifier }, cole };
}

function torsoMultiplier(type: DamageType): number {
  return woundingMultiplier(type, 'torso', 'living');
}

/** A fourth-edition type already counts the bullet, and the other editions count it again. */
function ballType(type: DamageType, bullet: Bullet): DamageType {
  if (bullet === 'solid') return type;
  const steps: Partial<Record<DamageType, DamageType>> = bullet === 'ap' ? LARGER_TYPE : SMALLER_TYPE;
  return steps[type] ?? type;
}

export function formatEditionDamage(damage: EditionDamage, edition: Edition): string {
  return edition === '3e' ? formatDice(damage[edition].dice) : formatDamage(damage[edition]);
}

const BULLET_WORDS: Record<Bullet, string> = { solid: '', expanding: 'expanding', ap: 'AP' };
/** For a narrow column. */
export const SHORT_BULLET_WORDS: Record<Bullet, string> = { ...BULLET_WORDS, expanding: 'exp.' };

/** For play. The third edition's bare dice would hide the bullet, so it is named. */
export function formatDamageInFull(damage: EditionDamage, edition: Edition, words = BULLET_WORDS): string {
  const { bullet, sizeModifier } = damage['3e'];
  const third = edition === '3e' ? [words[bullet], sizeModifier !== 1 && `size ${sizeModifier}`] : [];
  return [formatEditionDamage(damage, edition), ...third].filter(Boolean).join(', ');
}
