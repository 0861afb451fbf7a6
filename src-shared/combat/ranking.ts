import { roundChance } from '../notation/range-words.ts';
import { attempt, InputError } from '../validation/input-error.ts';
import { type Arrival, arrive, type Flight, type RangeRules } from './arrival.ts';
import { type Mark, noOdds, type Odds } from './hit-odds.ts';
import { oddsAgainst } from './known-odds.ts';
import type { RangedWeapon } from './weapon.ts';

export type RankOrder = 'penetrate' | 'meanInjury';

interface Question<W> {
  mark: Mark;
  flight: Flight;
  order: RankOrder;
  /** Orders weapons whose odds are equal. */
  breakTie: (a: W, b: W) => number;
  offset: number;
  limit: number;
}

export interface RankedPage<W> {
  total: number;
  canPenetrate: number;
  rows: { weapon: W; arrival: Arrival; odds: Odds }[];
}

/**
 * The best first, by one hit, and those out of range last.
 * A weapon that the rules cannot resolve, such as shot that masses into too many dice, is left out.
 */
export function rank<W extends RangedWeapon>(weapons: W[], question: Question<W>, rules: RangeRules): RankedPage<W> {
  const { mark, flight, order, breakTie, offset, limit } = question;
  const oddsOf = oddsAgainst(mark, rules);
  const outOfRange = noOdds();
  const oddsOfArrival = ({ reach, hit }: Arrival): Odds => (reach === 'out-of-range' ? outOfRange : oddsOf(hit));

  const byOdds = new Map<Odds, W[]>();
  const page: RankedPage<W> = { total: 0, canPenetrate: 0, rows: [] };
  for (const weapon of weapons) {
    const arrival = arrive(weapon, flight, rules);
    const odds = attempt(() => oddsOfArrival(arrival));
    if (odds instanceof InputError) continue;
    if (!byOdds.get(odds)?.push(weapon)) byOdds.set(odds, [weapon]);
    page.total++;
    if (odds.penetrate > 0) page.canPenetrate++;
  }

  // Chances that print alike are equal, or the list would look out of order.
  const byChance = (a: Odds, b: Odds): number => roundChance(b.penetrate) - roundChance(a.penetrate);
  const byInjury = (a: Odds, b: Odds): number => b.meanInjury - a.meanInjury;
  const [first, then] = order === 'penetrate' ? [byChance, byInjury] : [byInjury, byChance];
  const compare = (a: Odds, b: Odds): number =>
    first(a, b) || then(a, b) || Number(a === outOfRange) - Number(b === outOfRange);
  // Only the tiers that reach the page are put in order, since most of the time would go on the rest.
  let passed = 0;
  for (const tier of tiersOf(byOdds, compare)) {
    if (passed >= offset + limit) break;
    const [from, to] = [Math.max(0, offset - passed), offset + limit - passed];
    passed += tier.length;
    if (from >= tier.length) continue;
    for (const weapon of tier.sort(breakTie).slice(from, to)) {
      const arrival = arrive(weapon, flight, rules);
      page.rows.push({ weapon, arrival, odds: oddsOfArrival(arrival) });
    }
  }
  return page;
}

/** The weapons whose odds are equal, best first. */
function* tiersOf<W>(byOdds: Map<Odds, W[]>, compare: (a: Odds, b: Odds) => number): Generator<W[]> {
  const sorted = [...byOdds.keys()].sort(compare);
  let equals: W[][] = [];
  for (const [at, odds] of sorted.entries()) {
    equals.push(byOdds.get(odds) ?? []);
    const next = sorted[at + 1];
    if (next && compare(odds, next) === 0) continue;
    yield equals.flat();
    equals = [];
  }
}
