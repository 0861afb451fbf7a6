import { chunk, isEqual } from 'es-toolkit';
import { cachedUnder, GunStats } from './gun-stats.ts';
import { pacer } from './pace.ts';
import { damageReader } from './packed/damage.ts';
import type { Part } from './packed/part.ts';
import type { Reader } from './reader.ts';
import { latestRevision } from './rows.ts';
import type { StatsCache } from './stats-cache.ts';

const READ_AT_ONCE = 2000;
const CALCULATED_AT_ONCE = 100;
/** More guns than this take too much memory to read before they are asked for. */
const READ_AHEAD = 20_000;

/** Goes through all the guns for one part of their stats. It needs no search index, so it never waits for one. */
export class GunScan<T extends { cartridgeId: string | null }> {
  readonly #reader: Reader;
  readonly #cache: StatsCache;
  readonly #closing: AbortSignal;
  readonly #part: Part<T>;
  readonly #damageOf = damageReader();
  /** By key. None has changed since it was read, as far as `#revision`. */
  readonly #kept = new Map<number, { basis: string; gun: T }>();
  #revision = Infinity;
  #last: { armouryId: string | null; revision: number; guns: T[] } | undefined;

  constructor(reader: Reader, cache: StatsCache, closing: AbortSignal, part: Part<T>) {
    this.#reader = reader;
    this.#cache = cache;
    this.#closing = closing;
    this.#part = part;
  }

  /** For a quiet moment, so that the first to ask does not wait. Gives the guns that it has read. */
  async readAhead(): Promise<T[]> {
    return this.#reader.gunCount(READ_AHEAD + 1) <= READ_AHEAD ? this.of(null) : [];
  }

  /** Every gun, or an armoury's in its order and under its rules. */
  async of(armouryId: string | null): Promise<T[]> {
    const { sql } = this.#reader;
    const revision = latestRevision(sql);
    if (this.#last?.armouryId === armouryId && this.#last.revision === revision) return this.#last.guns;
    const changed = sql.values<number>('SELECT key FROM entries WHERE revision > ?', this.#revision);
    for (const key of changed) this.#kept.delete(key);
    this.#revision = revision;

    const hasOwnRules =
      armouryId !== null && !isEqual(cachedUnder(this.#reader.rules(armouryId)), cachedUnder(this.#reader.rules()));
    const guns = await (hasOwnRules ? this.#calculated(armouryId) : this.#cached(armouryId));
    this.#last = { armouryId, revision, guns };
    // Something may have changed during a pause.
    return this.of(armouryId);
  }

  async #calculated(armouryId: string): Promise<T[]> {
    const { pack, unpack } = this.#part;
    const rules = this.#reader.rules(armouryId);
    const pause = pacer(this.#closing);
    const guns: T[] = [];
    for (const stock of chunk(this.#reader.stock(armouryId), CALCULATED_AT_ONCE)) {
      const ids = stock.map(({ gunId }) => gunId);
      guns.push(...this.#reader.gunViews(ids, rules).map((view) => unpack(pack(view), this.#damageOf)));
      await pause();
    }
    return guns;
  }

  async #cached(armouryId: string | null): Promise<T[]> {
    const { column } = this.#part;
    const calculator = new GunStats(this.#reader);
    const pause = pacer(this.#closing);
    const guns: T[] = [];
    for (const keys of chunk(this.#reader.gunKeys(armouryId), READ_AT_ONCE)) {
      const unread = keys.filter((key) => !this.#kept.has(key));
      this.#cache.scan(column, unread).forEach(({ 0: key, 1: basis, 2: packed }) => this.#keep(key, basis, packed));
      for (const key of keys) {
        const kept = this.#kept.get(key);
        if (kept && kept.basis === calculator.basis(kept.gun.cartridgeId)) {
          guns.push(kept.gun);
          continue;
        }
        const read = this.#cache.read(key, calculator);
        if (read) guns.push(this.#keep(key, read.stats.basis, JSON.parse(read.stats[column])));
        await pause();
      }
      this.#cache.save();
      await pause();
    }
    return guns;
  }

  #keep(key: number, basis: string, packed: unknown): T {
    const gun = this.#part.unpack(packed, this.#damageOf);
    this.#kept.set(key, { basis, gun });
    return gun;
  }
}
