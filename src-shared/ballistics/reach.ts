import { clamp, maxBy } from 'es-toolkit';
import type { DragTable } from '../notation/cartridge-words.ts';
import { type Landing, landing, type Launch } from './arc.ts';
import { dragCurve } from './drag.ts';
import { crossing } from './search.ts';

// What gravity does to a flight. Arcs are flown on a grid of launches and interpolated, since every gun line may ask.

/** The grid's spacing, in the logarithms of speed and ballistic coefficient. */
const GRID_STEP = 0.1;
const SEARCH_STRIDE = 1.05;
const ARCS = 16;
const STEEPEST_DEG = 58;
/** A shell that goes farther can climb into thin air, where a steeper arc may gain again. */
const ONE_PEAK_WITHIN_M = 10_000;

/** The first arcs are close together, because a degree or two gives a bullet half its Max. */
const elevationDeg = (arc: number): number => STEEPEST_DEG * ((arc + 1) / ARCS) ** 2;

/** The arcs of one launch, from the flattest to the farthest. */
interface Fan {
  logMaxM: number;
  /** Each arc's `slack`, which falls from 1 to 0. */
  slacks: number[];
  /** The logarithm of each arc's last speed, over that of a flat flight to the same range. */
  logGains: number[];
}

/** How far a range is short of Max. The root is taken because range peaks there, while speed goes on changing. */
const slack = (shareOfMax: number): number => Math.sqrt(Math.max(0, 1 - shareOfMax));

function flatMps({ table, coefficient, speedMps }: Launch, rangeM: number): number {
  return dragCurve(table).speedAfter(speedMps, rangeM / coefficient);
}

function arcsOf(launch: Launch): Landing[] {
  const arcs: Landing[] = [];
  for (let lastM = 0; arcs.length < ARCS;) {
    const arc = landing(launch, elevationDeg(arcs.length));
    arcs.push(arc);
    if (arcs.length > 2 && arc.rangeM < Math.min(lastM, ONE_PEAK_WITHIN_M)) break;
    lastM = arc.rangeM;
  }
  return arcs;
}

function fanOf(launch: Launch): Fan {
  const arcs = arcsOf(launch);
  const peakAt = arcs.indexOf(maxBy(arcs, ({ rangeM }) => rangeM) as Landing);
  const at = clamp(peakAt, 1, arcs.length - 2);
  const [low, middle, high] = arcs.slice(at - 1).map(({ rangeM }) => rangeM) as [number, number, number];
  // The top of the parabola through those three.
  const best = at + clamp((high - low) / (2 * (2 * middle - low - high)), -1, 1);
  const farthest = landing(launch, elevationDeg(best));
  const rising = [...arcs.slice(0, Math.round(best)), farthest];
  return {
    logMaxM: Math.log(farthest.rangeM),
    slacks: [1, ...rising.map(({ rangeM }) => slack(rangeM / farthest.rangeM))],
    logGains: [0, ...rising.map(({ rangeM, speedMps }) => Math.log(speedMps / flatMps(launch, rangeM)))],
  };
}

const grids: Record<DragTable, Map<number, Fan>> = { g1: new Map(), g7: new Map(), gs: new Map() };

function fanAt(table: DragTable, speedIndex: number, coefficientIndex: number): Fan {
  const key = speedIndex * 4096 + coefficientIndex;
  let fan = grids[table].get(key);
  if (!fan) {
    const [speedMps, coefficient] = [Math.exp(speedIndex * GRID_STEP), Math.exp(coefficientIndex * GRID_STEP)];
    grids[table].set(key, (fan = fanOf({ table, coefficient, speedMps })));
  }
  return fan;
}

function logGainAt({ slacks, logGains }: Fan, wanted: number): number {
  let far = 1;
  while ((slacks[far] as number) > wanted) far++;
  const [near, nearGain] = [slacks[far - 1] as number, logGains[far - 1] as number];
  return nearGain + (((logGains[far] as number) - nearGain) * (near - wanted)) / (near - (slacks[far] as number));
}

/** How far one launch carries, and how fast it comes down. */
export class Reach {
  /** At its best elevation. */
  readonly maxM: number;
  readonly #launch: Launch;
  readonly #corners: [fan: Fan, weight: number][];

  constructor(launch: Launch) {
    const { table, coefficient, speedMps } = (this.#launch = launch);
    const [speedAt, coefficientAt] = [Math.log(speedMps) / GRID_STEP, Math.log(coefficient) / GRID_STEP];
    const [i, j] = [Math.floor(speedAt), Math.floor(coefficientAt)];
    const [u, v] = [speedAt - i, coefficientAt - j];
    this.#corners = [
      [fanAt(table, i, j), (1 - u) * (1 - v)],
      [fanAt(table, i, j + 1), (1 - u) * v],
      [fanAt(table, i + 1, j), u * (1 - v)],
      [fanAt(table, i + 1, j + 1), u * v],
    ];
    this.maxM = this.#blend(({ logMaxM }) => logMaxM);
  }

  #blend(logarithm: (fan: Fan) => number): number {
    return Math.exp(this.#corners.reduce((sum, [fan, weight]) => sum + weight * logarithm(fan), 0));
  }

  /** Of a shot aimed to land there, or at Max if that is nearer. */
  speedAt(rangeM: number): number {
    const reachedM = Math.min(rangeM, this.maxM);
    const wanted = slack(reachedM / this.maxM);
    const gain = this.#blend((fan) => logGainAt(fan, wanted));
    return Math.min(this.#launch.speedMps, flatMps(this.#launch, reachedM) * gain);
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
