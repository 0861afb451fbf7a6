import type { Maker } from '../armoury/maker.ts';
import type { Cartridge } from '../ballistics/cartridge.ts';
import { checkCartridge } from '../ballistics/check.ts';
import { type Entry, ENTRY_SCHEMAS } from '../catalogue/entries.ts';
import type { Rules } from '../catalogue/settings.ts';
import type { Gun } from '../guns/gun.ts';
import { gunLines, gunView } from '../guns/lines.ts';
import type { ImportAction } from '../notation/exchange-words.ts';
import { validate } from '../validation/fields.ts';
import { InputError, type Problem, within } from '../validation/input-error.ts';
import { digest } from './digest.ts';
import { Directory } from './directory.ts';
import { type Incoming, type Item, type Known, type LeftOut, placed } from './incoming.ts';
import { type Match, Namesakes } from './namesakes.ts';
import type { Outgoing } from './outgoing.ts';
import { type Destination, reconcile, type Reconciled } from './reconcile.ts';

export interface Decision extends Pick<Reconciled, 'entry' | 'imported'> {
  action: ImportAction;
  incoming: Incoming;
  reason: string;
  /** Whether the user's choice for entries that differ bears on it. */
  differs: boolean;
}

export type Outcome = Decision | (LeftOut & { action: 'skipped'; incoming?: undefined });

const MAX_PROBLEMS = 20;

/** Decides what becomes of each item of a file. Import, its preview and `stats` all go through here. */
export class Intake implements Known {
  readonly problems: Problem[] = [];
  readonly #destination: Destination;
  readonly #schemas: typeof ENTRY_SCHEMAS;
  readonly #cartridges: Directory<Cartridge>;
  readonly #makers: Directory<Maker>;

  constructor(destination: Destination, schemas = ENTRY_SCHEMAS) {
    this.#schemas = schemas;
    this.#destination = destination;
    this.#cartridges = new Directory(destination.cartridges, (listed) => validate(schemas.cartridge, listed));
    this.#makers = new Directory(destination.makers, (listed) => validate(schemas.maker, listed));
  }

  cartridge = (nameOrId: string): Cartridge | undefined => this.#cartridges.find(nameOrId);
  maker = (nameOrId: string): Maker | undefined => this.#makers.find(nameOrId);

  /** Gathers faults in `problems`, and stops once there are enough to be going on with. `source` names the file. */
  *outcomes(items: Iterable<Item>, source = ''): Generator<Outcome> {
    const namesakes = new Namesakes(this.#destination, source);
    for (const item of items) {
      if (item instanceof InputError) this.problems.push(...item.problems);
      else if (!('fields' in item)) yield { ...item, action: 'skipped' };
      else {
        const outcome = this.check(item, () =>
          this.#decide(item, item.knownBy ? namesakes.match(item) : this.#byId(item)),
        );
        if (outcome) yield outcome;
      }
      if (this.problems.length >= MAX_PROBLEMS) return;
    }
  }

  /** Runs a further step for an item, noting any fault at the item's place. */
  check<T>({ place }: Incoming, step: () => T): T | undefined {
    const result = placed(place, step);
    if (!(result instanceof InputError)) return result;
    this.problems.push(...result.problems);
    return undefined;
  }

  /** What an outcome would print as. A gun that the rules cannot work out is noted as a fault. */
  outgoing(outcome: Outcome, rules: Rules): Outgoing | null {
    if (!outcome.incoming || outcome.incoming.supporting) return null;
    const { incoming, entry } = outcome;
    if (incoming.kind === 'cartridge') return { cartridge: entry as Cartridge, loads: (entry as Cartridge).loads };
    if (incoming.kind !== 'gun') return null;
    const gun = entry as Gun;
    const cartridge = (gun.design.cartridgeId && this.cartridge(gun.design.cartridgeId)) || null;
    const view = gunView(gun, cartridge, (gun.makerId && this.maker(gun.makerId)) || null, rules);
    // The view has only the sentence, and the fault's place needs its field too.
    if (view.problem && !incoming.verbatim)
      this.check(incoming, () => within('design', () => gunLines(gun.design, cartridge, rules)));
    return view;
  }

  /** All or nothing. */
  finish(): void {
    if (this.problems.length > 0) throw new InputError(this.problems.slice(0, MAX_PROBLEMS));
  }

  #decide(incoming: Incoming, match: Match): Decision {
    const decision = this.#weigh(incoming, match);
    const { kind, fields, supporting } = incoming;
    const { entry, action } = decision;
    if (action === 'skipped' && supporting) return decision;
    const name = String(fields.name);
    if (kind === 'maker') this.#makers.add(entry as Maker, name);
    if (kind === 'cartridge') {
      checkCartridge(entry as Cartridge);
      this.#cartridges.add(entry as Cartridge, name);
    }
    return decision;
  }

  #byId({ kind, fields: { id } }: Incoming): Match {
    return { id, held: this.#destination.find(kind, id) ?? null };
  }

  #weigh(incoming: Incoming, { id, held, hasNamesake = false }: Match): Decision {
    const { kind, supporting, remark = '' } = incoming;
    const fields = id === incoming.fields.id ? incoming.fields : { ...incoming.fields, id };
    if (!held) {
      const entry: Entry = validate(this.#schemas[kind], fields);
      const reason = hasNamesake ? `You have another of this name, which is kept. ${remark}`.trim() : remark;
      return { action: 'added', incoming, entry, imported: entry, reason, differs: hasNamesake };
    }

    const whenDifferent = held.builtIn ? 'replace' : this.#destination.whenDifferent;
    const { entry, imported, difference, isKept } = reconcile(kind, held, fields, whenDifferent);
    const decision = { incoming, entry, imported, differs: difference !== '' };
    if (held.builtIn) {
      if (supporting || isKept)
        return { ...decision, entry: held.entry, differs: false, action: 'skipped', reason: 'Built in.' };
      const copy = {
        ...incoming,
        fields: { ...entry, id: digest(`copy\n${id}`), copiedFromId: id },
        remark: 'It differs from the built-in one, so it is your own copy.',
      };
      return this.#weigh(copy, this.#byId(copy));
    }
    if (held.isTrashed) return { ...decision, action: 'added', reason: 'Put back from the trash.' };
    if (!isKept) return { ...decision, action: 'changed', reason: `New ${difference}. ${remark}`.trim() };
    const reason = difference ? `Yours is kept. The file’s differs in ${difference}.` : 'Already in the catalogue.';
    return { ...decision, action: 'skipped', reason };
  }
}
