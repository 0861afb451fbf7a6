import { sumBy } from 'es-toolkit';
import type { Cartridge } from '../../ballistics/cartridge.ts';
import type { Rules } from '../../catalogue/settings.ts';
import type { GunLine } from '../../guns/gun-line.ts';
import type { GunDesign } from '../../guns/gun.ts';
import { gunLines } from '../../guns/lines.ts';
import type { Leanings, Role } from '../../notation/armoury-words.ts';
import { attempt, InputError } from '../../validation/input-error.ts';
import { leaningsOf } from '../leanings.ts';
import type { Maker } from '../maker.ts';
import type { Recipe } from '../recipe.ts';
import { roleOf } from '../role.ts';
import { type Bench, type KeptGun, setUpBenches } from './benches.ts';
import { Budget, totalShare } from './budget.ts';
import { type Chance, seededChance } from './chance.ts';
import { type Choice, chooseChambering, draftDesign, liking } from './draft.ts';
import { createNamer, type Namer } from './names.ts';
import { explainShortfall, type Obstacle } from './shortfall.ts';
import { type Profile, profileOf, type Standard, standardFor, standsApart } from './variety.ts';

interface Workshop {
  recipe: Recipe;
  rules: Rules;
  makers: Maker[];
  /** The recipe's own, or else those of the era with the commonest first. */
  cartridges: Cartridge[];
  kept: KeptGun[];
}

export interface RolledGun {
  name: string;
  notes: string;
  role: Role;
  maker: Maker | null;
  design: GunDesign;
  cartridge: Cartridge;
  quantity: number;
}

interface Firm {
  maker: Maker | null;
  leanings: Leanings;
  made: number;
}

type Hurdle = Extract<Obstacle, 'legality' | 'price' | 'variety'>;

/** Were a pattern drawn afresh for each try, the odd ones would win, since they stand apart most easily. */
const TRIES_AT_A_PATTERN = 6;
const TRIES_BEFORE_SETTLING = 25;
const TRIES_BEFORE_GIVING_UP = 400;
/** The share of the missing guns that it tries for next, when the budget will not buy them all. */
const SETTLES_FOR = 0.8;
/** A role that was priced out is tried again once it may spend this many times as much. */
const WORTH_ANOTHER_TRY = 1.1;

/** Rolls an armoury one gun at a time, so that the caller can show progress and stop. */
export class GunRoller {
  readonly #recipe: Recipe;
  readonly #rules: Rules;
  readonly #chance: Chance;
  readonly #benches: Bench[];
  readonly #firms: Firm[];
  readonly #rivals: Profile[];
  readonly #budget: Budget;
  readonly #namer: Namer;
  readonly #standard: Standard;
  #made: number;
  /** The recipe's number of guns, unless the budget will not buy them. */
  #target: number;

  constructor({ recipe, rules, makers, cartridges, kept }: Workshop) {
    this.#recipe = recipe;
    this.#rules = rules;
    this.#chance = seededChance(recipe.seed);
    const counted = kept.filter(({ counts }) => counts);
    this.#made = counted.length;
    this.#target = recipe.count;
    this.#standard = standardFor(recipe.count);
    this.#benches = setUpBenches(recipe, cartridges, counted, this.#chance);
    this.#firms = (makers.length > 0 ? makers : [null]).map((maker) => ({
      maker,
      leanings: leaningsOf(maker),
      made: counted.filter(({ makerId }) => makerId === maker?.id).length,
    }));
    this.#rivals = kept.map(({ line }) => profileOf(line));
    this.#budget = new Budget(
      recipe,
      sumBy(counted, ({ price }) => price),
    );
    this.#namer = createNamer(
      recipe.tl,
      kept.map(({ name }) => name),
      this.#chance,
    );
  }

  /** Null when the armoury is full, or no role has room for another gun. */
  next(): RolledGun | null {
    // Once for each gun, so that every turn of the loop closes a role or lowers the target.
    this.#reopenAffordable();
    while (this.#made < this.#target) {
      const open = this.#benches.filter(({ obstacle }) => !obstacle);
      const pricedOut = this.#benches.filter(({ obstacle }) => obstacle === 'price' && this.#recipe.budget !== null);
      // Pressing on with only the cheapest roles would spend a small budget on a drawer of derringers.
      if (open.length === 0 || totalShare(pricedOut) > totalShare(open)) {
        this.#settleForFewer(pricedOut);
        continue;
      }
      // Sainte-Laguë's method: the mix is right however soon the rolling stops.
      const claim = ({ share, made }: Bench): number => share / (made + 0.5);
      const bench = open.reduce((best, each) => (claim(each) > claim(best) ? each : best));
      const gun = this.#rollFor(bench, this.#budget.allowance(bench, open, this.#target - this.#made));
      if (gun) return gun;
    }
    return null;
  }

  /** Guns that come in under their part of the budget leave more for a role that was priced out. */
  #reopenAffordable(): void {
    for (const bench of this.#benches.filter(({ obstacle }) => obstacle === 'price')) {
      const open = this.#benches.filter((each) => each === bench || !each.obstacle);
      const allowance = this.#budget.allowance(bench, open, this.#target - this.#made);
      if (allowance > WORTH_ANOTHER_TRY * bench.lastAllowance) bench.obstacle = null;
    }
  }

  /** A budget too small for all the guns may still buy most of those that are left. */
  #settleForFewer(pricedOut: Bench[]): void {
    const gunsLeft = pricedOut.length === 0 ? 0 : Math.floor((this.#target - this.#made) * SETTLES_FOR);
    this.#target = this.#made + gunsLeft;
    if (gunsLeft > 0) for (const bench of pricedOut) bench.obstacle = null;
  }

  /** Where the result falls short of the recipe, and why. */
  remarks(): string[] {
    return explainShortfall(this.#recipe, this.#made, this.#benches);
  }

  #rollFor(bench: Bench, allowance: number): RolledGun | null {
    const obstacles = { legality: 0, price: 0, variety: 0 };
    bench.lastAllowance = allowance;
    let [firm, choice] = this.#commission(bench, 1);
    for (let tries = 1; tries <= TRIES_BEFORE_GIVING_UP; tries++) {
      if (tries % TRIES_AT_A_PATTERN === 0) [firm, choice] = this.#commission(bench, tries);
      const { cartridge, design } = this.#draft(firm, choice, this.#daring(bench, tries));
      const lines = attempt(() => gunLines(design, firstLoadOnly(cartridge), this.#rules));
      const line = lines instanceof InputError ? undefined : lines[0];
      if (!line || roleOf(design.configuration, line) !== bench.role) continue;

      const obstacle = this.#obstacleTo(line, bench, allowance);
      if (obstacle) {
        obstacles[obstacle]++;
        if (obstacle === 'price') bench.cheapestRefused = Math.min(bench.cheapestRefused, line.figures.cost ?? 0);
        if (obstacle === 'variety' && obstacles.variety % TRIES_BEFORE_SETTLING === 0)
          bench.differences = Math.max(this.#standard.differences, bench.differences - 1);
        continue;
      }
      for (const profiles of [this.#rivals, bench.profiles]) profiles.push(profileOf(line));
      this.#budget.spend(line.figures.cost ?? 0);
      this.#made++;
      bench.made++;
      firm.made++;
      choice.made++;
      const { name, notes } = this.#namer(choice.pattern, firm.maker, firm.leanings);
      const quantity = this.#quantity(design, bench.role);
      return { name, notes, role: bench.role, maker: firm.maker, design, cartridge, quantity };
    }
    const { legality, price, variety } = obstacles;
    // Legality is to blame only if no draft at all was legal.
    bench.obstacle = price > variety ? 'price' : variety > 0 ? 'variety' : legality > 0 ? 'legality' : 'cartridge';
    return null;
  }

  /** Makers take turns, and lean to the roles that suit them. One that cannot fill this role soon loses its turn. */
  #commission({ choices }: Bench, tries: number): [Firm, Choice] {
    const { tl } = this.#recipe;
    const fewest = Math.min(...this.#firms.map(({ made }) => made));
    const firm = this.#chance.pick(this.#firms, ({ leanings, made }) => {
      const suited = sumBy(choices, (choice) => liking(leanings, choice, tl));
      return suited / (1 + (4 * (made - fewest) ** 2) / tries);
    });
    return [firm, this.#chance.pick(choices, (choice) => liking(firm.leanings, choice, tl))];
  }

  #daring({ differences }: Bench, tries: number): number {
    const isCrowded = differences === this.#standard.differences && this.#chance.happens(tries / TRIES_BEFORE_SETTLING);
    return isCrowded ? this.#standard.daring : 0;
  }

  #draft({ leanings }: Firm, choice: Choice, daring: number): Pick<RolledGun, 'cartridge' | 'design'> {
    const { cartridge } = chooseChambering(choice, leanings, this.#chance);
    const order = { tl: this.#recipe.tl, pattern: choice.pattern, cartridgeId: cartridge.id, leanings, daring };
    return { cartridge, design: draftDesign(order, this.#chance) };
  }

  #obstacleTo(line: GunLine, bench: Bench, mostPrice: number): Hurdle | null {
    if ((line.figures.lc ?? 0) < this.#recipe.minLc) return 'legality';
    if ((line.figures.cost ?? 0) > mostPrice) return 'price';
    const profile = profileOf(line);
    const isNew = [bench.profiles, this.#rivals].every((rivals) =>
      standsApart(profile, rivals, bench.differences, this.#standard.edge),
    );
    return isNew ? null : 'variety';
  }

  #quantity({ quality }: GunDesign, role: Role): number {
    const rare = quality === 'fine' || role === 'support' || role === 'marksman';
    return this.#chance.wholeWithin(rare ? [1, 2] : quality === 'cheap' ? [6, 20] : [2, 10], -0.5);
  }
}

/** A gun is built around its first load, and the other lines would only take time. */
function firstLoadOnly(cartridge: Cartridge): Cartridge {
  return { ...cartridge, loads: cartridge.loads.slice(0, 1) };
}
