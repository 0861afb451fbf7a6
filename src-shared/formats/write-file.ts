import type { ExportFormat } from '../notation/exchange-words.ts';
import type { Pause } from './incoming.ts';
import type { Shipment, Writer } from './outgoing.ts';

/** Those that print stats. The native format holds entries instead. */
export type StatsFormat = Exclude<ExportFormat, 'proofhouse'>;

const tables = (): Promise<typeof import('./table/write-table.ts')> => import('./table/write-table.ts');
const texts = (): Promise<typeof import('./text/write-text.ts')> => import('./text/write-text.ts');

/** Loaded only when asked for, so that the command line starts quickly. */
const WRITERS: Record<Exclude<StatsFormat, 'xlsx'>, () => Promise<Writer>> = {
  json: async () => (await import('./figures.ts')).writeFigures,
  gcs: async () => (await import('./gcs/write-gcs.ts')).writeGcs,
  foundry: async () => (await import('./text/foundry-roll.ts')).writeFoundryRolls,
  csv: async () => (await tables()).delimitedWriter(','),
  tsv: async () => (await tables()).delimitedWriter('\t'),
  markdown: async () => (await texts()).textWriter('markdown'),
  bbcode: async () => (await texts()).textWriter('bbcode'),
  table: async () => (await texts()).textWriter('plain'),
};

/** Text is worked out as its pieces are asked for. */
export async function writeFile(
  format: StatsFormat,
  shipment: Shipment,
  pause: Pause = () => {},
): Promise<Iterable<string | Uint8Array>> {
  if (format !== 'xlsx') return (await WRITERS[format]())(shipment);
  const [{ tableRows }, { writeWorkbook }] = await Promise.all([tables(), import('./xlsx/write-workbook.ts')]);
  return [await writeWorkbook(tableRows(shipment), pause)];
}
