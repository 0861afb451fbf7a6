import { InputError } from '../../validation/input-error.ts';
import { digest } from '../digest.ts';
import type { Incoming, Known } from '../incoming.ts';
import type { Fields, Row } from './rows.ts';

/** Points a gun at the cartridge and maker that its row names. A maker not seen before comes first, as an entry. */
export function linkGun(gun: Incoming, { link }: Row, known: Known): Incoming[] {
  const { cartridge, cartridgeId, maker } = link as Record<string, string | undefined>;
  const design = gun.fields.design as Fields & { modes: unknown[] };
  const remark = (text: string): void => void (gun.remark = `${text} ${gun.remark ?? ''}`.trim());
  if (('cartridge' in link || 'cartridgeId' in link) && design.modes.length === 0) {
    const byName = cartridge ? known.cartridge(cartridge) : undefined;
    const byId = cartridgeId ? known.cartridge(cartridgeId) : undefined;
    // The name is the one that a user edits.
    const found = byId && (!byName || byId.name === byName.name) ? byId : byName;
    design.cartridgeId = found?.id ?? null;
    if (found && design.damage !== undefined) remark('Its damage comes from its cartridge, not from the row.');
    if (!found && (cartridge ?? cartridgeId)) {
      const missing = `There is no cartridge called “${cartridge ?? cartridgeId}”`;
      if (design.damage === undefined)
        throw new InputError(`${missing}. Import it first, or give the damage.`, 'cartridge');
      remark(`${missing}, so the gun takes the row’s own damage.`);
    }
  }

  if (!('maker' in link)) return [gun];
  const makerId = maker ? known.maker(maker)?.id : null;
  if (makerId !== undefined) return [{ ...gun, fields: { ...gun.fields, makerId } }];
  const fields = { id: digest(`maker\n${maker?.toLowerCase()}`), name: maker };
  return [
    { kind: 'maker', fields, place: () => gun.place('maker'), supporting: true },
    { ...gun, fields: { ...gun.fields, makerId: fields.id } },
  ];
}
