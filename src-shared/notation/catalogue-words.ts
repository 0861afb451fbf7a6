import { once } from 'es-toolkit';
import { formatNumber } from '../units/numbers.ts';
import { STATS } from './gun-words.ts';

/** What each kind of entry is called: one, then several. */
export const KIND_NOUNS = {
  cartridge: ['cartridge', 'cartridges'],
  gun: ['gun', 'guns'],
  armoury: ['armoury', 'armouries'],
  maker: ['maker', 'makers'],
  picture: ['picture', 'pictures'],
  target: ['target', 'targets'],
  'gunmaster-armour': ['armour', 'armours'],
  settings: ['setting', 'settings'],
} as const;

export function countOf(count: number, kind: keyof typeof KIND_NOUNS): string {
  return `${formatNumber(count)} ${KIND_NOUNS[kind][count === 1 ? 0 : 1]}`;
}

/** Slow to make, so it is made once, and not at start-up. */
const listFormat = once(() => new Intl.ListFormat('en-GB'));

/** `A, B and C`, or `A, B and 12 more` when there are more in all than are named. */
export function listNames(names: readonly string[], total = names.length): string {
  const parts = total > names.length ? [...names, `${formatNumber(total - names.length)} more`] : names;
  return listFormat().format(parts);
}

export const GUN_SORTS = {
  name: 'Name',
  added: 'Date added',
  maker: 'Maker',
  cartridge: 'Cartridge',
  ...STATS,
} as const;
export type GunSort = keyof typeof GUN_SORTS;

/** Beside the name, which is always shown. */
export const GUN_COLUMNS = { maker: 'Maker', cartridge: 'Cartridge', ...STATS, tags: 'Tags' } as const;
export type GunColumn = keyof typeof GUN_COLUMNS;

export const GUN_ORIGINS = { own: 'Your own', 'built-in': 'Built in' } as const;

export const BACKUP_REASONS = {
  automatic: 'Automatic',
  manual: 'Made by you',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  carried: 'From a file',
} as const;
export type BackupReason = keyof typeof BACKUP_REASONS;

/** A backup travels to and from the window in pieces of this size. */
export const BACKUP_CHUNK_BYTES = 3 * 2 ** 18;

export const TRASH_PAGE = 50;

/** The most guns that one query can ask for. */
export const MAX_FOUND = 1_000_000;

export const OWN_COPY_MARK = ' (yours)';

/** The user's copy of a built-in entry starts with the same name, and a list may hold both. */
export function listedName({ name, copiedFromId }: { name: string; copiedFromId: string | null }): string {
  return copiedFromId ? name + OWN_COPY_MARK : name;
}
