import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordFinders } from '#shared/catalogue/search-text.ts';
import { MATCHES, NAME_MATCHES, OUT, WordIndex } from '#shared/catalogue/word-index.ts';

const words = fc.string({ unit: fc.constantFrom(...'ab45. \n'), maxLength: 10 });
const gun = fc.record({ name: words, notes: words });

function indexOf(guns) {
  const data = { texts: [], nameLengths: [] };
  const index = new WordIndex(data);
  const set = (slot, { name, notes }) => {
    [data.texts[slot], data.nameLengths[slot], guns[slot]] = [`${name} ${notes}`, name.length, { name, notes }];
    index.noteChange(slot);
  };
  guns.forEach((each, slot) => set(slot, each));
  return { index, set };
}

test('a word is found as a pattern finds it, however much has been read or changed since', () => {
  const steps = fc.array(fc.oneof(fc.nat(6), fc.tuple(fc.nat(), gun)));
  const typed = fc.constantFrom('a', 'ab', 'b.', '4', '45', '.45', '5a');
  fc.assert(
    fc.property(fc.array(gun), steps, typed, (given, steps, word) => {
      const guns = [...given];
      const { index, set } = indexOf(guns);
      for (const step of steps) {
        if (Array.isArray(step)) set(step[0] % (guns.length + 1), step[1]);
        else index.readMore(step);
      }
      const pattern = new RegExp(`${/^\.?\d/.test(word) ? '(?<!\\d\\.?)' : ''}${word.replace('.', '\\.')}`);
      const expected = guns.map(({ name, notes }) =>
        pattern.test(name) ? NAME_MATCHES : pattern.test(notes) ? MATCHES : OUT,
      );
      expect([...index.marks(wordFinders(word)[0])]).toEqual(expected);
    }),
  );
});

test('after a change to thousands of guns, their old words are forgotten', () => {
  const guns = Array.from({ length: 5000 }, () => ({ name: 'old', notes: '' }));
  const { index, set } = indexOf(guns);
  index.readMore(Infinity);
  guns.forEach((_, slot) => set(slot, { name: '', notes: 'new' }));
  expect(index.readMore(Infinity)).toBe(true);
  expect(new Set(index.marks(wordFinders('old')[0]))).toEqual(new Set([OUT]));
  expect(new Set(index.marks(wordFinders('new')[0]))).toEqual(new Set([MATCHES]));
});
