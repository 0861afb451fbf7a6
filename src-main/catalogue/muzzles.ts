import { memoize } from 'es-toolkit';
import { speedAtRange } from '#shared/ballistics/flight.ts';
import { completeRound } from '#shared/ballistics/round.ts';
import type { InFlight, Projectile } from '#shared/ballistics/shot.ts';
import { attempt, InputError } from '#shared/validation/input-error.ts';
import type { Pause } from './pace.ts';
import type { GunLoads, ScannedLoad } from './packed/loads.ts';
import type { Reader } from './reader.ts';

/** Null where there are only dice. */
type MuzzleOf = (load: ScannedLoad) => (() => InFlight) | null;

/** Scanned loads hold no projectile, since only drag and one of Cole's options need one. */
export function muzzleFinder(reader: Pick<Reader, 'get'>): MuzzleOf {
  const projectilesOf = memoize((cartridgeId: string | null): Map<string | null, Projectile> => {
    const cartridge = cartridgeId === null ? undefined : reader.get('cartridge', cartridgeId)?.entry;
    return new Map(cartridge?.loads.map((load) => [load.id, completeRound(cartridge, load).projectile]));
  });
  function fire({ gun, loadId }: ScannedLoad, velocityMps: number): InFlight {
    const projectile = projectilesOf(gun.cartridgeId).get(loadId);
    if (!projectile) throw new InputError('Its cartridge has changed.');
    return { projectile, velocityMps };
  }
  return (load) => {
    const { muzzleMps } = load;
    return muzzleMps === null ? null : () => fire(load, muzzleMps);
  };
}

/** Arcs are remembered once flown, and flying them is half of the first ranking by drag. */
export async function flyAhead(guns: GunLoads[], reader: Reader, pause: Pause): Promise<void> {
  const muzzleOf = muzzleFinder(reader);
  for (const { loads } of guns) {
    for (const load of loads) {
      const muzzle = attempt(() => muzzleOf(load)?.());
      if (muzzle && !(muzzle instanceof InputError)) speedAtRange(muzzle, Infinity);
    }
    await pause();
  }
}
