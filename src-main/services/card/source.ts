import { difference } from 'es-toolkit';
import type { ArmouryHead, Catalogue } from '#main/catalogue/catalogue.ts';
import type { Source } from '#shared/api/operations/card.ts';
import type { Armoury } from '#shared/armoury/armoury.ts';
import type { ContentOptions } from '#shared/cards/print-options.ts';
import type { PrintedGun } from '#shared/cards/printed-gun.ts';
import type { Style } from '#shared/cards/style.ts';
import { MAX_CARDS } from '#shared/notation/card-words.ts';
import { formatNumber } from '#shared/units/numbers.ts';
import { InputError } from '#shared/validation/input-error.ts';

/** What is to be printed, found in the catalogue. */
export interface OpenSource {
  catalogue: Catalogue;
  name: string;
  /** Without its guns. */
  armoury: Armoury | null;
  style: Style;
  cartridgeIds: string[];
  gunIds: () => string[];
  guns: (ids: string[]) => PrintedGun[];
}

export function openSource(catalogue: Catalogue, source: Source, options: ContentOptions): OpenSource {
  const head = source.armoury === null ? null : findArmoury(catalogue, source.armoury);
  const armoury = head?.entry ?? null;
  const own = catalogue.rules(armoury?.id);
  const rules = { ...own, edition: options.edition ?? own.edition, units: options.units ?? own.units };
  const { audience, price, legality, theme } = options;
  return {
    catalogue,
    name: armoury?.name ?? 'Weapons',
    armoury,
    style: { audience, price, legality, theme, rules, tl: armoury?.tl ?? null },
    cartridgeIds: source.cartridges,
    gunIds() {
      if (!head || source.guns.length + source.cartridges.length > 0) return source.guns;
      if (head.gunCount <= MAX_CARDS) return catalogue.stock(head.entry.id).map(({ gunId }) => gunId);
      throw new InputError(
        `“${head.entry.name}” has ${formatNumber(head.gunCount)} guns, and one print can hold at most ${formatNumber(MAX_CARDS)}. Choose some on the Guns screen and print those.`,
      );
    },
    guns(ids) {
      const stock = new Map((armoury ? catalogue.stock(armoury.id, ids) : []).map((each) => [each.gunId, each]));
      const views = catalogue.gunViews(ids, rules);
      const [missing] = difference(
        ids,
        views.map(({ gun }) => gun.id),
      );
      if (missing) throw notFound('gun', missing);
      return views.map((view) => ({ ...view, stock: stock.get(view.gun.id) ?? null }));
    },
  };
}

export function notFound(kind: 'gun' | 'cartridge', id: string): InputError {
  return new InputError(`There is no ${kind} with the id “${id}”. It may be in the trash.`);
}

/** The user's own copy of a sample has the sample's name, and is the one that they mean. */
function findArmoury(catalogue: Catalogue, idOrName: string): ArmouryHead {
  const byId = catalogue.armouryHead(idOrName);
  if (byId) return byId;
  const named = catalogue.armouryHeads().filter(({ entry }) => entry.name === idOrName);
  const found = named.find(({ builtIn }) => !builtIn) ?? named[0];
  if (!found) throw new InputError(`There is no armoury called “${idOrName}”.`, 'source.armoury');
  return found;
}
