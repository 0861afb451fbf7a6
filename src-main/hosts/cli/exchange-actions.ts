import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { starterCartridges } from '#main/starter/cartridges.ts';
import type { ImportReport } from '#shared/api/operations/exchange.ts';
import type { Edition } from '#shared/dice/editions.ts';
import { fileStats } from '#shared/formats/file-stats.ts';
import { checkSize } from '#shared/formats/limits.ts';
import type { TableChoices } from '#shared/formats/table/layout.ts';
import type { StatsFormat } from '#shared/formats/write-file.ts';
import { type ExportFormat, IMPORT_ACTIONS } from '#shared/notation/exchange-words.ts';
import type { UnitSystem } from '#shared/units/quantities.ts';
import { InputError } from '#shared/validation/input-error.ts';
import type { Services } from '#main/services/services.ts';
import { withServices } from './with-services.ts';

interface ReadingOptions {
  decimal?: 'point' | 'comma';
  sheet?: string;
}

interface PrintingOptions<Format> {
  format: Format;
  rules?: Edition;
  units?: UnitSystem;
}

export type StatsOptions = ReadingOptions & PrintingOptions<StatsFormat>;
export type ImportOptions = ReadingOptions & {
  armoury?: string;
  keepMine?: boolean;
  replace?: boolean;
  format: 'table' | 'json';
};
export type ExportOptions = PrintingOptions<ExportFormat> & { armoury?: string; gmNotes?: boolean };

const NAMES_LISTED = 10;

export async function printStats(file: string, { format, rules, units, ...reading }: StatsOptions): Promise<void> {
  const options = { ...choicesOf(reading), format, edition: rules, units, builtInCartridges: starterCartridges };
  const { pieces, warnings } = await naming(file, async () => fileStats(await readInput(file), options));
  process.stdout.write(pieces[0] instanceof Uint8Array ? pieces[0] : pieces.join(''));
  printWarnings(warnings);
}

export async function importFile(file: string, options: ImportOptions, command: Command): Promise<void> {
  const report = await withServices(command, (services) =>
    naming(file, async () => {
      const uploadId = await upload(file, services);
      return services.call('import/run', {
        uploadId,
        ...choicesOf(options),
        armouryName: options.armoury,
        whenDifferent: options.replace ? 'replace' : options.keepMine ? 'keep' : 'update',
      });
    }),
  );
  console.log(options.format === 'json' ? JSON.stringify(report, null, 2) : reportText(report));
  printWarnings(report.warnings);
}

export async function exportEntries(
  { format, armoury, rules, units, gmNotes }: ExportOptions,
  command: Command,
): Promise<void> {
  await withServices(command, async ({ call }) => {
    const request = { format, armouryName: armoury, edition: rules, units, withGmNotes: gmNotes };
    const { downloadId, warnings } = await call('export/write', request);
    for (let base64; (base64 = await call('export/read', { downloadId }));) {
      const bytes = Buffer.from(base64, 'base64');
      await new Promise((resolve) => process.stdout.write(bytes, resolve));
    }
    printWarnings(warnings);
  });
}

function choicesOf({ decimal, sheet }: ReadingOptions): TableChoices {
  return { sheet, decimalMark: decimal && (decimal === 'point' ? '.' : ',') };
}

async function readInput(file: string): Promise<Buffer> {
  if (file === '-') return (await import('node:stream/consumers')).buffer(process.stdin);
  checkSize(statSync(file).size);
  return readFileSync(file);
}

async function upload(file: string, { call }: Services): Promise<string> {
  const piped = isOnDisk(file) ? null : await readInput(file);
  const size = piped?.length ?? statSync(file).size;
  const uploadId = await call('import/begin', { fileName: basename(file), source: piped ? '' : resolve(file), size });
  const pieces = piped ? [piped] : createReadStream(file);
  for await (const piece of pieces)
    await call('import/append', { uploadId, base64: (piece as Buffer).toString('base64') });
  return uploadId;
}

/** Unlike a pipe, such a file can be sent in pieces without being held whole. */
function isOnDisk(file: string): boolean {
  return file !== '-' && statSync(file).isFile();
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
};

/** Puts the file's name before each of its faults. */
async function naming<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const fileFault = FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    const faults =
      error instanceof InputError ? error.problems.map(({ message }) => message) : fileFault && [fileFault];
    if (!faults) throw error;
    const advice = faults.some((fault) => fault.includes('could be'))
      ? '\nOr settle them all with --decimal point or --decimal comma.'
      : '';
    throw new InputError(faults.map((fault) => `${file}: ${printable(fault)}`).join('\n') + advice);
  }
}

function reportText({ counts, lines, armoury }: ImportReport): string {
  const text = [`Added ${counts.added}, changed ${counts.changed}, skipped ${counts.skipped}.`];
  for (const [action, label] of Object.entries(IMPORT_ACTIONS) as [keyof typeof counts, string][]) {
    const listed = lines.filter((line) => line.action === action).slice(0, NAMES_LISTED);
    text.push(...listed.map(({ name, reason }) => `  ${label}: ${name}${reason && ` (${reason.replace(/\.$/, '')})`}`));
    if (counts[action] > listed.length) text.push(`  and ${counts[action] - listed.length} more`);
  }
  if (lines.some(({ reason }) => reason.startsWith('Yours is kept')))
    text.push('To take the file’s over yours, use --replace.');
  if (armoury) text.push(`Stocked “${armoury.name}” with ${armoury.stocked}.`);
  return text.map(printable).join('\n');
}

function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.error(`Note: ${printable(warning)}`);
}

/** A file's text must not command the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}
