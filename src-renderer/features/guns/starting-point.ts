import { pickBy } from 'es-toolkit';
import { computed, type Ref, type WritableComputedRef } from 'vue';
import { call } from '#renderer/api/call.ts';
import type { GunDesign } from '#shared/guns/gun.ts';
import { type GunKind, kindOf, type Mechanism, mechanismOf } from '#shared/notation/gun-kinds.ts';

const NEW_GUN: Mechanism = mechanismOf('pistol', 8);
const CHOICES = Object.keys(NEW_GUN) as (keyof Mechanism)[];

/** The kind is read from the design, and choosing one fills the design in. */
export function useGunKind(design: Readonly<Ref<GunDesign>>): WritableComputedRef<GunKind | null> {
  // Arrow keys choose each kind on the way to the wanted one, and a musket passed must not leave its TL behind.
  let moved: { design: GunDesign; fromTl: number; toTl: number } | undefined;
  return computed({
    get: () => kindOf(design.value),
    set(kind) {
      if (!kind) return;
      const fromTl = moved?.design === design.value && moved.toTl === design.value.tl ? moved.fromTl : design.value.tl;
      Object.assign(design.value, mechanismOf(kind, fromTl));
      moved = { design: design.value, fromTl, toTl: design.value.tl };
    },
  });
}

/** A gun's first cartridge also settles its TL and its kind, each unless the user has already chosen it. */
export async function chamber(design: GunDesign, cartridgeId: string | null): Promise<void> {
  const before = { ...design };
  design.cartridgeId = cartridgeId;
  if (!cartridgeId || before.cartridgeId) return;
  const isTlChosen = before.tl !== NEW_GUN.tl;
  const isKindChosen = CHOICES.some((choice) => choice !== 'tl' && before[choice] !== NEW_GUN[choice]);
  const { mechanism } = await call('gun/usual', { cartridgeId, tl: before.tl, isTlChosen });
  const { tl } = mechanism;
  const settled = !isKindChosen ? mechanism : kindOf({ ...before, tl }) === kindOf(before) ? { tl } : {};
  // The user may have gone on typing meanwhile.
  Object.assign(
    design,
    pickBy(settled, (_, choice) => design[choice] === before[choice]),
  );
}
