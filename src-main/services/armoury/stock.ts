import { chunk, uniq } from 'es-toolkit';
import type { ArmouryHead, Catalogue, Changes } from '#main/catalogue/catalogue.ts';
import type { StockRow } from '#shared/api/operations/armoury.ts';
import { stockedGunSchema } from '#shared/armoury/armoury.ts';
import { roleOf } from '#shared/armoury/role.ts';
import { gunSchema } from '#shared/guns/gun.ts';
import { countOf } from '#shared/notation/catalogue-words.ts';
import { MAX_GUNS } from '#shared/validation/fields.ts';
import { InputError } from '#shared/validation/input-error.ts';
import type { Context } from '../handlers.ts';
import { fateIn } from './fate.ts';
import { type ArmouryHandler, destinationOf, headOf, putOwnHead } from './heads.ts';

/** Guns changed between two chances to answer the window. */
const BATCH = 100;

/** In the order asked for, leaving out any that the armoury does not stock. */
export function stockRows(catalogue: Catalogue, armouryId: string, gunIds: readonly string[]): StockRow[] {
  const fateOf = fateIn(headOf(catalogue, armouryId).entry);
  const stock = new Map(catalogue.stock(armouryId, gunIds).map((stocked) => [stocked.gunId, stocked]));
  return catalogue.gunViews(gunIds, catalogue.rules(armouryId)).flatMap((view) => {
    const stocked = stock.get(view.gun.id);
    if (!stocked) return [];
    const [line] = view.lines;
    const role = line ? roleOf(view.gun.design.configuration, line) : null;
    return [{ view, stocked, role, price: stocked.price ?? line?.figures.cost ?? null, fate: fateOf(view, stocked) }];
  });
}

export const addGuns: ArmouryHandler<'add-guns'> = async ({ armoury, gunIds }, context) => {
  const { catalogue } = context;
  const head = destinationOf(context, armoury);
  const held = new Set(catalogue.stock(head.entry.id, gunIds).map(({ gunId }) => gunId));
  const fresh = uniq(gunIds).filter((id) => !held.has(id));
  if (head.gunCount + fresh.length > MAX_GUNS) throw new InputError('An armoury can hold at most 250,000 guns.');

  const label = `Add ${named(catalogue, fresh)} to ${head.entry.name}`;
  const armouryId = await restock(context, { head, label, gunIds: fresh }, (changes, id, batch) => {
    if (batch.some((gunId) => !changes.get('gun', gunId)))
      throw new InputError('One of those guns is no longer in the catalogue.');
    changes.stock(
      id,
      batch.map((gunId) => stockedGunSchema.parse({ gunId })),
    );
  });
  return { armouryId, added: fresh.length };
};

export const newGun: ArmouryHandler<'new-gun'> = async ({ armouryId }, context) => {
  const head = headOf(context.catalogue, armouryId);
  const gun = gunSchema.parse({ id: context.newId(), name: 'New gun', design: { tl: head.entry.tl } });
  const changedId = await restock(context, { head, label: 'New gun', gunIds: [gun.id] }, ({ put, stock }, id) => {
    put('gun', gun);
    stock(id, [stockedGunSchema.parse({ gunId: gun.id })]);
  });
  return { armouryId: changedId, gunId: gun.id };
};

export const followCopy: ArmouryHandler<'follow-copy'> = ({ armouryId, gunId, typing }, { catalogue }) => {
  // The user's own armouries followed as the copy was made.
  const sample = headOf(catalogue, armouryId).builtIn && catalogue.get('armoury', armouryId)?.entry;
  const gun = catalogue.get('gun', gunId)?.entry;
  if (!sample || !gun) return { armouryId };
  const swap = <Held extends { gunId: string }>(held: Held[]): Held[] =>
    held.map((each) => (each.gunId === gun.copiedFromId ? { ...each, gunId } : each));
  const loadouts = sample.loadouts.map((loadout) => ({ ...loadout, guns: swap(loadout.guns) }));
  const followed = { ...sample, guns: swap(sample.guns), loadouts };
  // Under the gun's key, so that it is one step of undo with the typing that made the copy.
  const stored = catalogue.change(`Edit ${gun.name}`, ({ put }) => put('armoury', followed), typing && `gun ${typing}`);
  return { armouryId: stored.entry.id };
};

export const removeGuns: ArmouryHandler<'remove-guns'> = async ({ armouryId, gunIds }, context) => {
  const head = headOf(context.catalogue, armouryId);
  const label = `Take ${named(context.catalogue, gunIds)} out of ${head.entry.name}`;
  return { armouryId: await restock(context, { head, label, gunIds }, ({ unstock }, id, batch) => unstock(id, batch)) };
};

export const pinGuns: ArmouryHandler<'pin'> = async ({ armouryId, gunIds, pinned }, context) => {
  const { catalogue } = context;
  const head = headOf(catalogue, armouryId);
  const label = `${pinned ? 'Pin' : 'Unpin'} ${named(catalogue, gunIds)}`;
  const changedId = await restock(context, { head, label, gunIds }, ({ stock }, id, batch) =>
    stock(
      id,
      catalogue.stock(armouryId, batch).map((stocked) => ({ ...stocked, pinned })),
    ),
  );
  return { armouryId: changedId };
};

function named(catalogue: Catalogue, [id = '', ...others]: string[]): string {
  return (others.length === 0 && catalogue.get('gun', id)?.entry.name) || countOf(others.length + 1, 'gun');
}

/** One step of undo, however many guns. Gives the id of the armoury changed, which for a sample is its copy's. */
async function restock(
  { catalogue, job }: Context,
  { head, label, gunIds }: { head: ArmouryHead & { isNew?: true }; label: string; gunIds: string[] },
  change: (changes: Changes, armouryId: string, batch: string[]) => void,
): Promise<string> {
  if (gunIds.length === 0) return head.entry.id;
  return catalogue.bulk(label, job, async (changes) => {
    const id = head.isNew || head.builtIn ? putOwnHead(changes, head.entry, head.builtIn) : head.entry.id;
    for (const [index, batch] of chunk(gunIds, BATCH).entries()) {
      change(changes, id, batch);
      job.report({ stage: label, fraction: (index * BATCH) / gunIds.length });
      await changes.pause();
    }
    return id;
  });
}
