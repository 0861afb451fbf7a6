import { range } from 'es-toolkit';
import type { Leanings, Role } from '../../notation/armoury-words.ts';
import type { Maker } from '../maker.ts';
import type { Chance } from './chance.ts';
import WORDS from './name-words.json' with { type: 'json' };
import type { Pattern } from './patterns.ts';

type Voice = keyof typeof WORDS.voices;

const ROLE_WORDS: Record<Role, { size: 'small' | 'middling' | 'great'; letter: string }> = {
  holdout: { size: 'small', letter: 'K' },
  sidearm: { size: 'middling', letter: 'P' },
  'heavy-pistol': { size: 'middling', letter: 'H' },
  smg: { size: 'middling', letter: 'S' },
  shotgun: { size: 'middling', letter: 'B' },
  carbine: { size: 'middling', letter: 'C' },
  rifle: { size: 'middling', letter: 'R' },
  marksman: { size: 'great', letter: 'X' },
  support: { size: 'great', letter: 'L' },
};

export type Namer = (pattern: Pattern, maker: Maker | null, leanings: Leanings) => { name: string; notes: string };

/** Names guns in the manner of their era and maker. No name repeats, nor any word while there are fresh ones. */
export function createNamer(tl: number, takenNames: readonly string[], chance: Chance): Namer {
  const era = WORDS.eras[tl <= 4 ? 'powder' : tl === 5 ? 'steam' : tl <= 8 ? 'modern' : 'future'];
  const taken = new Set(takenNames);
  // A kept gun's last one or two words are its epithet, and its first two or three may be its model number.
  const used = new Set(
    takenNames
      .map((name) => name.split(' '))
      .flatMap((words) => [words.slice(-1), words.slice(-2), words.slice(0, 2), words.slice(0, 3)])
      .map((words) => words.join(' ')),
  );

  function fresh(words: string[]): string | null {
    const left = words.filter((word) => !used.has(word));
    if (left.length === 0) return null;
    const word = chance.pick(left);
    used.add(word);
    return word;
  }

  function epithet(role: Role, voice: Voice): string {
    const words = era[ROLE_WORDS[role].size];
    return (
      (chance.happens(0.6) ? fresh(WORDS.voices[voice].names) : null) ??
      fresh(words) ??
      `${chance.pick(era.adjectives)} ${chance.pick(words.filter((word) => !word.includes(' ')))}`
    );
  }

  /** A maker uses each model number once, while it has any left. */
  function numbered(brand: string, role: Role): string {
    const series = tl <= 5 ? 'No. ' : `${ROLE_WORDS[role].letter}${tl >= 9 ? '-' : ''}`;
    const models = range(1, tl <= 5 ? 20 : 49).map((number) => `${brand} ${series}${number}`.trim());
    return fresh(models) ?? chance.pick(models);
  }

  return ({ role, name: kind }, maker, leanings) => {
    const voice = voiceOf(leanings);
    const brand = maker ? brandOf(maker) : '';
    const plain = `${voice === 'military' && tl >= 5 ? numbered(brand, role) : brand} ${epithet(role, voice)}`.trim();
    let name = plain;
    for (let mark = 2; taken.has(name); mark++) name = `${plain} Mk ${mark}`;
    taken.add(name);
    const remarks = WORDS.voices[voice][tl <= 4 ? 'powderRemarks' : 'remarks'];
    const article = /^[aeiou]/.test(kind) ? 'An' : 'A';
    return { name, notes: `${article} ${kind}. ${fresh(remarks) ?? chance.pick(remarks)}` };
  };
}

function voiceOf({ finish, firepower }: Leanings): Voice {
  if (finish !== 0 && Math.abs(finish) >= Math.abs(firepower)) return finish > 0 ? 'luxury' : 'cheap';
  return firepower > 0 ? 'military' : firepower < 0 ? 'frontier' : 'plain';
}

/** The first word of a maker's name, as in "Harrow Drover" from Harrow & Finch. */
function brandOf({ name }: Maker): string {
  return /^\s*(?:the\s+)?(\S[^\s,-]{0,30})/i.exec(name)?.[1] ?? '';
}
