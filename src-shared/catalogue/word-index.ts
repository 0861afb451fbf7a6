import { reusedArray } from './reused-array.ts';
import type { WordFinder } from './search-text.ts';

// How well a gun matches.
export const OUT = 0;
export const MATCHES = 1;
export const NAME_MATCHES = 2;

/** With more changed texts than this, it is quicker in the end to read them all again. */
const MAX_CHANGED = 2000;

const markRoom = reusedArray(Uint8Array);

/** By slot. A text starts with the gun's names. */
export interface GunTexts {
  texts: string[];
  nameLengths: number[];
}

/**
 * Which guns have each word, so that a search goes through the distinct words and not through every text.
 * It is filled in quiet moments; the texts that it has yet to read are searched one by one.
 */
export class WordIndex {
  readonly #guns: GunTexts;
  /** Each use of a word is twice its slot, plus one if it is in a name. */
  readonly #uses = new Map<string, number[]>();
  #slotsRead = 0;
  readonly #changed = new Set<number>();

  constructor(guns: GunTexts) {
    this.#guns = guns;
  }

  noteChange(slot: number): void {
    if (slot < this.#slotsRead) this.#changed.add(slot);
    if (this.#changed.size <= MAX_CHANGED) return;
    this.#uses.clear();
    this.#changed.clear();
    this.#slotsRead = 0;
  }

  /** Reads up to `limit` more texts. False if there were none. */
  readMore(limit: number): boolean {
    const { texts, nameLengths } = this.#guns;
    const [start, end] = [this.#slotsRead, Math.min(texts.length, this.#slotsRead + limit)];
    for (let slot = start; slot < end; slot++) {
      let at = 0;
      for (const word of (texts[slot] ?? '').split(' ')) {
        const use = 2 * slot + Number(at < (nameLengths[slot] ?? 0));
        const uses = this.#uses.get(word);
        if (uses) uses.push(use);
        else this.#uses.set(word, [use]);
        at += word.length + 1;
      }
    }
    this.#slotsRead = end;
    return end > start;
  }

  /** How well each slot matches. It holds until the next call. */
  marks(find: WordFinder): Uint8Array {
    const { texts, nameLengths } = this.#guns;
    const marks = markRoom(texts.length).fill(OUT);
    this.#uses.forEach((uses, word) => {
      if (find(word) < 0) return;
      for (const use of uses) if (marks[use >> 1] !== NAME_MATCHES) marks[use >> 1] = use & 1 ? NAME_MATCHES : MATCHES;
    });

    const search = (slot: number): void => {
      const at = find(texts[slot] ?? '');
      marks[slot] = at < 0 ? OUT : at < (nameLengths[slot] ?? 0) ? NAME_MATCHES : MATCHES;
    };
    this.#changed.forEach(search);
    for (let slot = this.#slotsRead; slot < texts.length; slot++) search(slot);
    return marks;
  }
}
