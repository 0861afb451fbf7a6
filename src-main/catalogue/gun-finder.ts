import { chunk, isEqual } from 'es-toolkit';
import { type GunFacets, gunFacets } from '#shared/catalogue/gun-facets.ts';
import { cellAt } from '#shared/catalogue/gun-index.ts';
import { type GunQuery, type GunQueryInput, gunQuerySchema } from '#shared/catalogue/gun-query.ts';
import { type Found, placeOfGun, searchGuns, searchSlots } from '#shared/catalogue/gun-search.ts';
import type { Gun } from '#shared/guns/gun.ts';
import { validate } from '#shared/validation/fields.ts';
import { GunMirror } from './gun-mirror.ts';
import { cachedUnder, GunStats, type ScannedGun } from './gun-stats.ts';
import { pacer } from './pace.ts';
import { packLines, unpackLines } from './packed-lines.ts';
import type { Reader } from './reader.ts';
import type { StatsCache } from './stats-cache.ts';

/** An armoury of no more guns than this is read by itself, so that it never waits for a large catalogue. */
const SMALL_ARMOURY = 300;
const SCANNED_AT_ONCE = 100;
const TEXTS_AT_ONCE = 200;
/** The lines of more guns than this take too much memory to read before they are asked for. */
const SCANNED_AHEAD = 20_000;

/** Answers questions about all the guns. Each waits until the stats are up to date, so none is answered wrongly. */
export class GunFinder {
  readonly #reader: Reader;
  readonly #cache: StatsCache;
  readonly #closing: AbortSignal;
  #all: GunMirror | undefined;

  constructor(reader: Reader, cache: StatsCache, closing: AbortSignal) {
    this.#reader = reader;
    this.#cache = cache;
    this.#closing = closing;
  }

  /** `use` runs in the same turn as the last of the catching up, before anything else can change. */
  async #withMirror<T>(armouryId: string | null, use: (mirror: GunMirror) => T | Promise<T>): Promise<T> {
    const mirror =
      armouryId !== null && this.#reader.stockCount(armouryId, SMALL_ARMOURY + 1) <= SMALL_ARMOURY
        ? GunMirror.ofArmoury(this.#reader, this.#cache, armouryId)
        : (this.#all ??= GunMirror.ofAll(this.#reader, this.#cache));
    const pause = pacer(this.#closing);
    while (mirror.advance()) await pause();
    return use(mirror);
  }

  /** For a quiet moment, so that the next search, ranking and launch have less to do. */
  async catchUp(): Promise<void> {
    const { data, words } = await this.#withMirror(null, (mirror) => {
      mirror.saveIfWorthwhile();
      return mirror.index;
    });
    const pause = pacer(this.#closing);
    while (words.readMore(TEXTS_AT_ONCE)) await pause();
    if (data.byName.length <= SCANNED_AHEAD) await this.scan(null);
  }

  search(input: GunQueryInput): Promise<Found> {
    const query = validate(gunQuerySchema, input);
    return this.#withMirror(query.armouryId, (mirror) => searchGuns(mirror.searchable(), query));
  }

  place(id: string, query: GunQuery): Promise<number | null> {
    return this.#withMirror(query.armouryId, (mirror) =>
      placeOfGun(mirror.searchable(), query, mirror.index.slotOf(id) ?? -1),
    );
  }

  facets(armouryId: string | null): Promise<GunFacets> {
    return this.#withMirror(armouryId, (mirror) => gunFacets(mirror.searchable(), armouryId));
  }

  scan(armouryId: string | null): Promise<ScannedGun[]> {
    const query = { ...gunQuerySchema.parse({ armouryId }), limit: Infinity };
    const rules = this.#reader.rules(armouryId);
    const isCached = isEqual(cachedUnder(rules), cachedUnder(this.#reader.rules()));
    return this.#withMirror(armouryId, async (mirror) => {
      const calculated = (slots: number[]): ScannedGun[] => {
        const ids = slots.map((slot) => mirror.index.data.ids[slot] ?? '');
        return this.#reader.gunViews(ids, rules).map(({ gun, lines }) => scannedGun(gun, packLines(lines)));
      };
      const scanned: ScannedGun[] = [];
      const pause = pacer(this.#closing);
      for (const slots of chunk(searchSlots(mirror.searchable(), query).slots, SCANNED_AT_ONCE)) {
        scanned.push(...(isCached ? this.#cached(mirror, slots) : calculated(slots)));
        await pause();
      }
      return scanned;
    });
  }

  #cached({ index: { data }, scanned }: GunMirror, slots: number[]): ScannedGun[] {
    const calculator = new GunStats(this.#reader);
    const keyOf = (slot: number): number => data.keys[slot] ?? 0;
    const saved = this.#cache.scan(slots.filter((slot) => !scanned.has(data.ids[slot] ?? '')).map(keyOf));
    const guns = slots.flatMap((slot) => {
      const id = data.ids[slot] ?? '';
      const [basis, gun] = saved.get(keyOf(slot)) ?? [];
      if (gun && basis === cellAt(data.columns.basis, slot)) scanned.set(id, gun);
      const read = scanned.has(id) ? null : this.#cache.read(keyOf(slot), calculator);
      if (read) scanned.set(id, scannedGun(read.gun, read.stats.lines));
      return scanned.get(id) ?? [];
    });
    this.#cache.save();
    return guns;
  }
}

function scannedGun({ id, name, makerId, design }: Gun, packedLines: string): ScannedGun {
  const { cartridgeId, barrelMm, configuration } = design;
  return { id, name, makerId, cartridgeId, barrelMm, configuration, lines: unpackLines(packedLines) };
}
