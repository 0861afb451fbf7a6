import { union } from 'es-toolkit';

// The starter cartridges that a dealer of each tech level would stock. Within each kind the commonest comes first.
// prettier-ignore
const COMMON: Record<number, string[]> = {
  3: ['arquebus-ball', 'handgonne-ball', 'hackbut-ball', 'wheellock-pistol-ball', 'saddle-gonne-ball', 'hail-shot'],
  4: [
    'pocket-pistol-ball', 'flintlock-pistol-ball', 'wheellock-pistol-ball', 'brown-bess-musket-ball', 'matchlock-musket-ball',
    'long-rifle-ball', 'jaeger-rifle-ball', 'arquebus-ball', 'hackbut-ball', 'blunderbuss-shot', 'swan-shot',
  ],
  5: [
    '41-short', '45-colt', '44-40-winchester', '36-colt-navy-ball', '44-colt-army-ball', '45-70-government', '12-gauge',
    '38-sw', '577-enfield-minie-ball', '44-henry', '56-56-spencer', '44-colt-walker-ball', '44-russian', '22-short',
    '50-90-sharps', '577-450-martini-henry', '20-gauge', 'long-rifle-ball', 'swan-shot',
  ],
  6: [
    '32-acp', '45-acp', '9x19mm-parabellum', '38-special', '25-acp', '380-acp', '38-sw', '357-magnum',
    '7-63x25mm-mauser', '45-colt', '44-special', '7-62x25mm-tokarev', '38-super', '30-06-springfield', '303-british',
    '7-92x57mm-mauser', '44-40-winchester', '6-5x52mm-carcano', '7-62x54mmr', '30-30-winchester', '7x57mm-mauser',
    '6-5x55mm-swedish', '22-long-rifle', '375-hh-magnum', '600-nitro-express', '12-gauge', '20-gauge', '50-bmg',
    '13-2x92mmsr',
  ],
  7: [
    '9x19mm-parabellum', '45-acp', '380-acp', '38-special', '357-magnum', '44-magnum', '32-acp', '9x18mm-makarov',
    '25-acp', '7-62x25mm-tokarev', '223-remington', '7-62x39mm', '7-62x51mm-nato', '30-carbine', '30-06-springfield',
    '5-45x39mm', '7-62x54mmr', '300-winchester-magnum', '243-winchester', '22-long-rifle', '375-hh-magnum', '12-gauge',
    '20-gauge', '50-bmg', '14-5x114mm',
  ],
  8: [
    '9x19mm-parabellum', '45-acp', '40-sw', '380-acp', '38-special', '44-magnum', '357-magnum', '5-7x28mm', '10mm-auto',
    '50-action-express', '32-acp', '4-6x30mm', '454-casull', '357-sig', '5-56x45mm-nato', '7-62x39mm', '7-62x51mm-nato',
    '300-aac-blackout', '6-5mm-creedmoor', '5-45x39mm', '338-lapua-magnum', '300-winchester-magnum',
    '30-06-springfield', '22-long-rifle', '12-gauge', '20-gauge', '50-bmg', '12-7x108mm',
  ],
  9: [
    '6mm-wasp-caseless', '9mm-warden-caseless', '5mm-shrike-caseless', '11mm-mastiff-caseless',
    '6-5mm-lancer-caseless', '8-5mm-longreach-caseless', '18mm-breacher-caseless', '14mm-anvil-caseless',
  ],
  10: [
    '8mm-ember-plasma-ignited', '3mm-whisper-gauss', '6mm-wasp-caseless', '11mm-mastiff-caseless',
    '9mm-warden-caseless', '5mm-shrike-caseless', '7mm-corona-plasma-ignited', '4mm-tempest-gauss',
    '6-5mm-lancer-caseless', '8-5mm-longreach-caseless', '18mm-breacher-caseless', '8mm-meteor-gauss',
    '14mm-anvil-caseless',
  ],
};
const LATEST_TL = 10;

/** An armoury larger than this stocks the last era's cartridges too, as surplus. */
const MANY_GUNS = 150;

export function commonCartridgeIds(tl: number, gunCount: number): string[] {
  const era = Math.min(tl, LATEST_TL);
  return union(COMMON[era] ?? [], gunCount > MANY_GUNS ? (COMMON[era - 1] ?? []) : []);
}

export function isCommonAt(tl: number, cartridgeId: string): boolean {
  return commonCartridgeIds(tl, 0).includes(cartridgeId);
}
