import { type GunFacets, gunFacets } from '#shared/catalogue/gun-facets.ts';
import { type GunQuery, type GunQueryInput, gunQuerySchema } from '#shared/catalogue/gun-query.ts';
import { type Found, placeOfGun, searchGuns } from '#shared/catalogue/gun-search.ts';
import { validate } from '#shared/validation/fields.ts';
import { GunMirror } from './gun-mirror.ts';
import { pacer } from './pace.ts';
import type { Reader } from './reader.ts';
import type { StatsCache } from './stats-cache.ts';

/** An armoury of no more guns than this is read by itself, so that it never waits for a large catalogue. */
const SMALL_ARMOURY = 300;
const TEXTS_AT_ONCE = 200;

/** Searches the guns. Each search waits until the stats are up to date, so none is answered wrongly. */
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

  /** For a quiet moment, so that the next search and launch have less to do. */
  async catchUp(): Promise<void> {
    const { words } = await this.#withMirror(null, (mirror) => {
      mirror.saveIfWorthwhile();
      return mirror.index;
    });
    const pause = pacer(this.#closing);
    while (words.readMore(TEXTS_AT_ONCE)) await pause();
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
}
