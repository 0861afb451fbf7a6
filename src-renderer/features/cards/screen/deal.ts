import { range, sortBy } from 'es-toolkit';
import type { FittedEntry } from '../fitted-print.ts';
import type { Piece } from '../layout/pieces.ts';

/**
 * The pieces in the order of printing. `toCarriers` puts each character's cards together and names them, so that a cut
 * pile deals straight round the table. Spare copies come last.
 */
export function deal(entries: FittedEntry[], copiesOf: (entry: FittedEntry) => number, toCarriers: boolean): Piece[] {
  const copies = entries.flatMap((entry) =>
    range(copiesOf(entry)).map((copy) => ({ entry, carrier: toCarriers ? entry.carriers[copy] : undefined })),
  );
  return sortBy(copies, [({ carrier }) => carrier?.seat ?? Infinity]).flatMap(({ entry: { pieces }, carrier }) =>
    carrier ? pieces.map((piece) => ({ ...piece, owner: carrier.name })) : pieces,
  );
}
