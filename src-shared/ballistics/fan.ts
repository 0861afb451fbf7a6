import { clamp, maxBy, memoize, range } from 'es-toolkit';
import { flatSpeedMps, type Landing, landing, type Launch } from './arc.ts';

const ARCS = 16;
const STEEPEST_DEG = 58;
/** About 32°, near which most bullets carry farthest. */
const LIKELY_PEAK = 11;
/** A shell that goes farther can climb into thin air, where a steeper arc may gain again. */
const ONE_PEAK_WITHIN_M = 10_000;

/** The first arcs are close together, because a degree or two gives a bullet half its Max. */
const elevationDeg = (arc: number): number => STEEPEST_DEG * ((arc + 1) / ARCS) ** 2;

/** How far a range is short of Max. The root is taken because range peaks there, while speed goes on changing. */
export const slack = (shareOfMax: number): number => Math.sqrt(Math.max(0, 1 - shareOfMax));

/** The arc that carries farthest, which lies between two whole ones. */
function farthestArc(rangeM: (arc: number) => number): number {
  let at = LIKELY_PEAK;
  while (at < ARCS - 2 && rangeM(at + 1) > rangeM(at)) at++;
  while (at > 1 && rangeM(at - 1) > rangeM(at)) at--;
  if (rangeM(at) > ONE_PEAK_WITHIN_M) at = maxBy(range(1, ARCS - 1), rangeM) ?? at;
  // The top of the parabola through it and its neighbours.
  const [low, middle, high] = [rangeM(at - 1), rangeM(at), rangeM(at + 1)];
  return at + clamp((high - low) / (2 * (2 * middle - low - high)), -1, 1);
}

interface Point {
  slack: number;
  /** The logarithm of an arc's last speed, over that of a flat flight to the same range. */
  logGain: number;
}

/** The arcs of one launch, from the flattest to the farthest. Each is flown when it is first needed. */
export class Fan {
  readonly logMaxM: number;
  readonly #launch: Launch;
  readonly #fly: (arc: number) => Landing;
  readonly #farthest: number;
  readonly #points: Point[] = [{ slack: 1, logGain: 0 }];

  constructor(launch: Launch) {
    this.#launch = launch;
    this.#fly = memoize((arc: number) => landing(launch, elevationDeg(arc)));
    this.#farthest = farthestArc((arc) => this.#fly(arc).rangeM);
    this.logMaxM = Math.log(this.#fly(this.#farthest).rangeM);
  }

  #pointOf(arc: number): Point {
    const { rangeM, speedMps } = this.#fly(arc < Math.round(this.#farthest) ? arc : this.#farthest);
    const logGain = Math.log(speedMps / flatSpeedMps(this.#launch, rangeM));
    return { slack: slack(rangeM / this.#fly(this.#farthest).rangeM), logGain };
  }

  logGainAt(wanted: number): number {
    for (let at = 1; ; at++) {
      const far = (this.#points[at] ??= this.#pointOf(at - 1));
      if (far.slack > wanted) continue;
      const near = this.#points[at - 1] as Point;
      return near.logGain + ((far.logGain - near.logGain) * (near.slack - wanted)) / (near.slack - far.slack);
    }
  }
}
