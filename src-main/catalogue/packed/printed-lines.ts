import { zipObject } from 'es-toolkit';
import type { LineText } from '#shared/catalogue/line-changes.ts';
import { STAT_NAMES } from '#shared/notation/gun-words.ts';

// Stats are cached without the names of their fields, which would be three quarters of their size.

/** An upgrade reads these as an older version wrote them, to say what it changed. */
type PackedLine = [name: string, loadId: string | null, text: string[]];

export function packPrinted(lines: readonly LineText[]): string {
  return JSON.stringify(
    lines.map(({ name, loadId, text }): PackedLine => [name, loadId, STAT_NAMES.map((stat) => text[stat])]),
  );
}

export function unpackPrinted(packed: string): LineText[] {
  return (JSON.parse(packed) as PackedLine[]).map(([name, loadId, text]) => ({
    name,
    loadId,
    text: zipObject(STAT_NAMES, text),
  }));
}
