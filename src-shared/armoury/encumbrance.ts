import type { Edition } from '../dice/editions.ts';
import { roundDown, roundTo } from '../units/rounding.ts';
import type { Loadout } from './armoury.ts';

const LEVELS = ['None', 'Light', 'Medium', 'Heavy', 'Extra-heavy', 'Overloaded'] as const;
export type Encumbrance = (typeof LEVELS)[number];
const WORST_PENALTY = 4;

export function encumbranceOf(weightLb: number, st: number, edition: Edition): Encumbrance {
  const lift = (st * st) / 5;
  const basicLiftLb = lift >= 10 ? roundTo(lift) : lift;
  // The third edition's 2, 4, 6, 12 and 20 times ST are the same multiples of 2 × ST. Cole wrote for that edition.
  const unitLb = edition === '4e' ? basicLiftLb : 2 * st;
  return LEVELS[[1, 2, 3, 6, 10].findIndex((most) => roundDown(most * unitLb - weightLb) >= 0)] ?? 'Overloaded';
}

/** Basic Speed, and Move and Dodge under a load. */
export function pace(
  { dx, ht }: Pick<Loadout, 'dx' | 'ht'>,
  encumbrance: Encumbrance,
  edition: Edition,
): [speed: number, move: number, dodge: number] {
  const speed = (dx + ht) / 4;
  const basicMove = Math.floor(speed);
  const penalty = Math.min(LEVELS.indexOf(encumbrance), WORST_PENALTY);
  const loadedMove = edition === '4e' ? Math.floor((basicMove * (5 - penalty)) / 5) : basicMove - penalty;
  const move = Math.max(loadedMove, Math.min(1, basicMove));
  return [speed, move, edition === '4e' ? Math.max(1, basicMove + 3 - penalty) : move];
}
