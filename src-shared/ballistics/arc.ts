import type { DragTable } from '../notation/cartridge-words.ts';
import { dragCurve } from './drag.ts';

const GRAVITY = 9.80665;
/** Near the ground, the air thins by a factor of e in this height. */
const AIR_HEIGHT_M = 10_400;
/** The most that one step of the integration may change the speed by. */
const STEP_SHARE = 0.15;
/** A flight is over when the ground is less than this share of a step away. */
const LANDED = 1e-3;
/** How far into a step each of the four samples looks, and what it counts for. */
const SAMPLES = [
  { ahead: 0, weight: 1 / 6 },
  { ahead: 0.5, weight: 1 / 3 },
  { ahead: 0.5, weight: 1 / 3 },
  { ahead: 1, weight: 1 / 6 },
];

export interface Launch {
  table: DragTable;
  coefficient: number;
  speedMps: number;
}

export interface Landing {
  rangeM: number;
  speedMps: number;
}

/** As if there were no gravity. */
export function flatSpeedMps({ table, coefficient, speedMps }: Launch, rangeM: number): number {
  return dragCurve(table).speedAfter(speedMps, rangeM / coefficient);
}

/** As a share of sea level's: a fit to the standard atmosphere, whose thinning is much of a cannon's reach. */
function airDensity(heightM: number): number {
  const cold = heightM / 28_000;
  return Math.exp(-heightM / AIR_HEIGHT_M - cold * cold);
}

/** How a shot comes down on level ground, by the Runge-Kutta method. */
export function landing({ table, coefficient, speedMps }: Launch, elevationDeg: number): Landing {
  const curve = dragCurve(table);
  const lossPerSecond = (speed: number, height: number): number =>
    (curve.lossPerMetre(speed) * speed * airDensity(height)) / coefficient;
  const elevation = (elevationDeg * Math.PI) / 180;
  let x = 0;
  let y = 0;
  let vx = speedMps * Math.cos(elevation);
  let vy = speedMps * Math.sin(elevation);
  for (;;) {
    const speed = Math.sqrt(vx * vx + vy * vy);
    const loss = lossPerSecond(speed, y);
    const fallMps = Math.sqrt(vy * vy + 2 * GRAVITY * y);
    const fallS = (vy + fallMps) / GRAVITY;
    const stepS = STEP_SHARE / (loss + GRAVITY / speed + fallMps / (AIR_HEIGHT_M + y));
    if (!(Math.abs(fallS) > LANDED * stepS)) return { rangeM: x, speedMps: speed };
    const dt = Math.min(stepS, fallS);
    const fromY = y;
    const fromVx = vx;
    const fromVy = vy;
    let ax = 0;
    let ay = 0;
    let climb = 0;
    for (const { ahead, weight } of SAMPLES) {
      const sampleVx = fromVx + ax * dt * ahead;
      const sampleVy = fromVy + ay * dt * ahead;
      const sampleLoss =
        ahead === 0 ? loss : lossPerSecond(Math.sqrt(sampleVx ** 2 + sampleVy ** 2), fromY + climb * dt * ahead);
      climb = sampleVy;
      ax = -sampleLoss * sampleVx;
      ay = -sampleLoss * sampleVy - GRAVITY;
      x += sampleVx * dt * weight;
      y += sampleVy * dt * weight;
      vx += ax * dt * weight;
      vy += ay * dt * weight;
    }
  }
}
