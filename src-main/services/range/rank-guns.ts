import { memoize } from 'es-toolkit';
import type * as z from 'zod/mini';
import type { Catalogue } from '#main/catalogue/catalogue.ts';
import type { GunLoads, ScannedLoad } from '#main/catalogue/packed/loads.ts';
import type { rangeOperations, Ranking } from '#shared/api/operations/range.ts';
import { completeRound } from '#shared/ballistics/round.ts';
import type { InFlight, Projectile } from '#shared/ballistics/shot.ts';
import { compareKeys } from '#shared/catalogue/search-text.ts';
import { describeArmour, formatHit, rangeMethodName } from '#shared/combat/arrival-words.ts';
import { rank } from '#shared/combat/ranking.ts';
import type { RangedWeapon } from '#shared/combat/weapon.ts';
import { InputError } from '#shared/validation/input-error.ts';
import { markOf, rulesOf } from './firing-line.ts';

type Query = z.output<(typeof rangeOperations)['range/rank']['input']>;

interface Candidate extends RangedWeapon {
  gun: GunLoads;
  /** Among the candidates. */
  place: number;
  name: string;
  load: number;
  figures: ScannedLoad['figures'];
}

export async function rankGuns(query: Query, catalogue: Catalogue): Promise<Ranking> {
  const { armouryId, armouryOnly, lowestLc, order, offset, limit } = query;
  const scope = armouryOnly ? armouryId : null;
  const guns = await catalogue.gunLoads(scope);
  // Dice that drag has worn down must be rounded as the scanned ones were.
  const rules = { ...rulesOf(query, catalogue), rounding: catalogue.rules(scope).rounding };

  // The cached lines hold no projectile, and only drag and one of Cole's options need one.
  const projectilesOf = memoize((cartridgeId: string | null): Map<string | null, Projectile> => {
    const cartridge = cartridgeId === null ? undefined : catalogue.get('cartridge', cartridgeId)?.entry;
    return new Map(cartridge?.loads.map((load) => [load.id, completeRound(cartridge, load).projectile]));
  });
  function fire({ cartridgeId }: GunLoads, loadId: string | null, velocityMps: number): InFlight {
    const projectile = projectilesOf(cartridgeId).get(loadId);
    if (!projectile) throw new InputError('Its cartridge has changed.');
    return { projectile, velocityMps };
  }

  const candidates: Candidate[] = [];
  let considered = 0;
  for (const gun of guns) {
    let load = -1;
    for (const { name, loadId, muzzleMps, damage, figures, rangeMethod, hasUnreadRange } of gun.loads) {
      if (damage) load++;
      if (lowestLc !== null && (figures.lc ?? lowestLc) < lowestLc) continue;
      considered++;
      const muzzle = muzzleMps === null ? null : () => fire(gun, loadId, muzzleMps);
      if (damage && !hasUnreadRange)
        candidates.push({ name, damage, figures, rangeMethod, muzzle, gun, place: candidates.length, load });
    }
  }

  const mark = markOf(query);
  // An armoury has an order of its own.
  const breakTie = (a: Candidate, b: Candidate): number =>
    (scope === null && compareKeys(a.gun.sortKey, b.gun.sortKey)) || a.place - b.place;
  const ranked = rank(candidates, { mark, flight: query, order, breakTie, offset, limit }, rules);
  return {
    armour: describeArmour(mark, rules.edition),
    offset,
    total: ranked.total,
    canPenetrate: ranked.canPenetrate,
    leftOut: considered - ranked.total,
    rows: ranked.rows.map(({ weapon, arrival, odds }) => ({
      gunId: weapon.gun.id,
      gun: catalogue.nameOf('gun', weapon.gun.id) ?? '',
      loadName: weapon.name,
      load: weapon.load,
      damage: formatHit(arrival.hit, rules.edition),
      reach: arrival.reach,
      rangeMethod: rangeMethodName(weapon, arrival),
      lc: weapon.figures.lc,
      penetrate: odds.penetrate,
      meanInjury: odds.meanInjury,
    })),
  };
}
