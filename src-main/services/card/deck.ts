import { hash } from 'node:crypto';
import { uniq } from 'es-toolkit';
import type { DeckEntry } from '#shared/api/operations/card.ts';
import type { Face } from '#shared/cards/card.ts';
import { cartridgeCard } from '#shared/cards/cartridge-card.ts';
import { gunCard } from '#shared/cards/gun-card.ts';
import { namesWithoutStats } from '#shared/cards/printed-gun.ts';
import { notFound, type OpenSource } from './source.ts';

interface Part {
  withAmmunition: boolean;
  withBacks: boolean;
  offset: number;
  limit: number | null;
}

/** Guns, then cartridges. */
export function deck(source: OpenSource, part: Part): { name: string; total: number; entries: DeckEntry[] } {
  const gunIds = source.gunIds();
  const stocked = part.withAmmunition ? (source.armoury?.ammunition ?? []) : [];
  const cartridgeIds = uniq([...source.cartridgeIds, ...stocked.map(({ cartridgeId }) => cartridgeId)]);
  const [from, to] = [part.offset, part.offset + (part.limit ?? Infinity)];
  const pastGuns = (index: number): number => Math.max(0, index - gunIds.length);
  const entries = [
    ...gunEntries(source, gunIds.slice(from, to), part.withBacks),
    ...cartridgeEntries(source, cartridgeIds.slice(pastGuns(from), pastGuns(to)), part.withBacks),
  ];
  return { name: source.name, total: gunIds.length + cartridgeIds.length, entries };
}

function gunEntries({ armoury, guns, style }: OpenSource, ids: string[], withBacks: boolean): DeckEntry[] {
  const carried = new Map<string, number>();
  for (const { gunId, quantity } of armoury?.loadouts.flatMap((loadout) => loadout.guns) ?? []) {
    carried.set(gunId, (carried.get(gunId) ?? 0) + quantity);
  }
  return guns(ids).map((printed) => {
    const { id, name, pictureId } = printed.gun;
    const card = gunCard(printed, style, withBacks);
    // All that is on a gun's back follows from its front.
    const fingerprint = fingerprintOf(card.front, pictureId);
    const withoutStats = namesWithoutStats([printed]);
    return {
      key: `gun:${id}`,
      name,
      tl: printed.lines[0]?.text.tl,
      ...card,
      isExtra: false,
      carried: carried.get(id) ?? 0,
      fingerprint,
      withoutStats,
    };
  });
}

function cartridgeEntries(source: OpenSource, ids: string[], withBacks: boolean): DeckEntry[] {
  return ids.flatMap((id) => {
    const cartridge = source.catalogue.get('cartridge', id)?.entry;
    const isExtra = !source.cartridgeIds.includes(id);
    if (!cartridge && isExtra) return [];
    if (!cartridge) throw notFound('cartridge', id);
    const { name } = cartridge;
    const stock = source.armoury?.ammunition.filter(({ cartridgeId }) => cartridgeId === id) ?? [];
    const { front, back } = cartridgeCard(cartridge, stock, source.style);
    const fingerprint = fingerprintOf(front, back);
    return {
      key: `cartridge:${id}`,
      name,
      front,
      back: withBacks ? back : null,
      isExtra,
      carried: 0,
      fingerprint,
      withoutStats: [],
    };
  });
}

/** A drawing is left out: it changes nothing in play, so it alone is no reason to print again. */
function fingerprintOf(front: Face, rest: unknown): string {
  const blocks = front.blocks.map((block) => (block.kind === 'picture' ? block.badge : block));
  return hash('sha1', JSON.stringify([{ ...front, blocks }, rest]), 'base64url');
}
