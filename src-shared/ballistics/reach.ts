import type { DragTable } from '../notation/cartridge-words.ts';
import { flatSpeedMps, type Launch } from './arc.ts';
import { dragCurve } from './drag.ts';
import { Fan, slack } from './fan.ts';
import { crossing } from './search.ts';

// What gravity does to a flight. Arcs are flown on a grid of launches and interpolated, since every gun line may ask.

/** The grid's spacing, in the logarithms of speed and ballistic coefficient. */
const GRID_STEP = 0.1;
const SEARCH_STRIDE = 1.05;

const grids: Record<DragTable, Map<number, Fan>> = { g1: new Map(), g7: new Map(), gs: new Map() };

function fanAt(table: DragTable, speedIndex: number, coefficientIndex: number): Fan {
  const key = speedIndex * 4096 + coefficientIndex;
  let fan = grids[table].get(key);
  if (!fan) {
    const [speedMps, coefficient] = [Math.exp(speedIndex * GRID_STEP), Math.exp(coefficientIndex * GRID_STEP)];
    grids[table].set(key, (fan = new Fan({ table, coefficient, speedMps })));
  }
  return fan;
}

interface Corner {
  fan: Fan;
  weight: number;
}

/** How far one launch carries, and how fast it comes down. */
export class Reach {
  /** At its best elevation. */
  readonly maxM: number;
  readonly #launch: Launch;
  readonly #corners: Corner[];

  constructor(launch: Launch) {
    const { table, coefficient, speedMps } = (this.#launch = launch);
    const speedAt = Math.log(speedMps) / GRID_STEP;
    const coefficientAt = Math.log(coefficient) / GRID_STEP;
    const corner = (speedIndex: number, coefficientIndex: number): Corner => ({
      fan: fanAt(table, speedIndex, coefficientIndex),
      weight: (1 - Math.abs(speedAt - speedIndex)) * (1 - Math.abs(coefficientAt - coefficientIndex)),
    });
    const i = Math.floor(speedAt);
    const j = Math.floor(coefficientAt);
    this.#corners = [corner(i, j), corner(i, j + 1), corner(i + 1, j), corner(i + 1, j + 1)];
    this.maxM = this.#blend(({ logMaxM }) => logMaxM);
  }

  #blend(logarithm: (fan: Fan) => number): number {
    return Math.exp(this.#corners.reduce((sum, { fan, weight }) => sum + weight * logarithm(fan), 0));
  }

  /** Of a shot aimed to land there, or at Max if that is nearer. */
  speedAt(rangeM: number): number {
    const reachedM = Math.min(rangeM, this.maxM);
    const wanted = slack(reachedM / this.maxM);
    const gain = this.#blend((fan) => fan.logGainAt(wanted));
    return Math.min(this.#launch.speedMps, flatSpeedMps(this.#launch, reachedM) * gain);
  }

  /** The nearest range at which it is this slow, or Max. Sought outwards, since steep arcs give speed back. */
  metresToSlow(toMps: number): number {
    const { table, coefficient, speedMps } = this.#launch;
    const excess = (rangeM: number): number => Math.log(this.speedAt(rangeM) / toMps);
    const flatM = coefficient * dragCurve(table).metresToSlow(speedMps, toMps);
    let nearM = Math.min(flatM, this.maxM) / SEARCH_STRIDE;
    while (excess(nearM) < 0) nearM /= SEARCH_STRIDE;
    for (; nearM < this.maxM; nearM *= SEARCH_STRIDE) {
      const farM = Math.min(nearM * SEARCH_STRIDE, this.maxM);
      if (excess(farM) <= 0) return crossing(nearM, farM, excess);
    }
    return this.maxM;
  }
}
