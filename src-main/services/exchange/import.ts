import { once } from 'es-toolkit';
import * as z from 'zod/mini';
import type { BulkChanges, Catalogue, Changes } from '#main/catalogue/catalogue.ts';
import { pacer } from '#main/catalogue/pace.ts';
import type { ImportPreview, ImportReport } from '#shared/api/operations/exchange.ts';
import type { Armoury } from '#shared/armoury/armoury.ts';
import { type Entry, ENTRY_SCHEMAS } from '#shared/catalogue/entries.ts';
import { digest } from '#shared/formats/digest.ts';
import { type Decision, Intake } from '#shared/formats/intake.ts';
import type { TableChoices, TableLayout } from '#shared/formats/table/layout.ts';
import type { Gun } from '#shared/guns/gun.ts';
import type { WhenDifferent } from '#shared/notation/exchange-words.ts';
import type { Context } from '../handlers.ts';
import type { ArmouryChoice } from './armoury-by-name.ts';
import { Delivery, stockInBatches } from './delivery.ts';
import { chiefStats, emptyReport, record } from './report.ts';
import type { Upload } from './upload.ts';

type Choices = TableChoices & { whenDifferent: WhenDifferent };

/** Enough to cover any hand-made file, and quick enough to follow each correction. */
const PREVIEWED_ITEMS = 3000;

/** Several times as quick, but too slow to make for `stats` to gain by it. */
const compiledSchemas = once(() => ({ ...ENTRY_SCHEMAS, gun: z.compile(ENTRY_SCHEMAS.gun) }));

function intakeFor(catalogue: Catalogue, held: Changes['held'], { whenDifferent }: Choices): Intake {
  // The user's own copy has the name of the built-in entry, and is the one meant.
  const listed = <K extends 'cartridge' | 'maker'>(kind: K): Entry<K>[] =>
    catalogue
      .list(kind)
      .sort((a, b) => Number(b.builtIn) - Number(a.builtIn))
      .map(({ entry }) => entry);
  // A file's settings are welcome on a new computer. Anywhere else they would change the user's own guns.
  const isUnused = catalogue.history.status().undo === null;
  const find: Changes['held'] = (kind, id) => {
    const found = held(kind, id);
    return found && kind === 'settings' ? { ...found, imported: isUnused ? found.entry : null } : found;
  };
  const destination = { find, whenDifferent, cartridges: () => listed('cartridge'), makers: () => listed('maker') };
  return new Intake(destination, compiledSchemas());
}

/** Each sheet of a workbook counts as a file. */
function sourceOf({ source }: Upload, table: TableLayout | null): string {
  return source && digest(`${source}\n${table?.sheet ?? ''}`);
}

export async function previewImport(
  upload: Upload,
  choices: Choices,
  { catalogue, job }: Context,
): Promise<ImportPreview> {
  const pause = pacer(job.signal);
  const file = await upload.open(pause);
  const rules = catalogue.rules();
  const intake = intakeFor(catalogue, catalogue.held, choices);
  const { items, rows, table, warnings } = file.read(choices, intake);
  const report = emptyReport(warnings);
  let [seen, differing] = [0, 0];
  for (const outcome of intake.outcomes(items, sourceOf(upload, table))) {
    if (++seen > PREVIEWED_ITEMS) break;
    if (outcome.incoming && outcome.differs) differing++;
    const entry = intake.outgoing(outcome, rules);
    const line = record(report, outcome);
    if (line && entry) line.stats = chiefStats(entry, rules);
    await pause();
  }
  const problems = intake.problems.map(({ message }) => message);
  return { ...report, format: file.format, table, rows, isPartial: seen > PREVIEWED_ITEMS, differing, problems };
}

/** One transaction and one step of undo: a fault anywhere, or cancelling, leaves the catalogue as it was. */
export async function runImport(
  upload: Upload,
  choices: Choices & ArmouryChoice,
  context: Context,
): Promise<ImportReport> {
  const { catalogue, job } = context;
  job.report({ stage: 'Reading', fraction: null });
  const file = await upload.open(pacer(job.signal));
  return catalogue.bulk(`Import ${upload.fileName}`, job, async (changes) => {
    const intake = intakeFor(catalogue, changes.held, choices);
    const { items, rows, table, warnings } = file.read(choices, intake);
    const source = sourceOf(upload, table);
    const report = emptyReport(warnings);
    const delivery = (choices.armouryId ?? choices.armouryName) ? new Delivery(choices) : null;
    let done = 0;
    for (const outcome of intake.outcomes(items, source)) {
      if (outcome.incoming && outcome.action !== 'skipped') {
        if (outcome.incoming.kind === 'armoury') await storeArmoury(outcome, source, changes);
        else if (!store(outcome, source, changes, intake)) intake.outgoing(outcome, catalogue.rules());
      }
      record(report, outcome);
      delivery?.add(outcome);
      if (++done % 100 === 0) job.report({ stage: 'Importing', fraction: Math.min(1, done / rows) });
      const breath = changes.pause();
      if (breath) await breath;
    }
    intake.finish();
    return { ...report, armoury: (await delivery?.finish(changes, context)) ?? null };
  });
}

async function storeArmoury({ entry }: Decision, source: string, changes: BulkChanges): Promise<void> {
  const armoury = entry as Armoury;
  if (changes.held('armoury', armoury.id)) changes.put('armoury', armoury);
  else {
    changes.putArmouryHead(armoury);
    await stockInBatches(armoury.id, armoury.guns, changes);
  }
  changes.noteImport('armoury', armoury.id, { source, importedBody: null });
}

/** False for a gun that has no stats, for the intake to judge. */
function store({ incoming, entry, imported }: Decision, source: string, changes: Changes, intake: Intake): boolean {
  const importedBody = imported && imported !== entry ? JSON.stringify(imported) : null;
  const origin = { source: imported && source, importedBody };
  if (incoming.kind === 'gun') return changes.putImportedGun(entry as Gun, origin) === null;
  intake.check(incoming, () => changes.noteImport(incoming.kind, changes.put(incoming.kind, entry).entry.id, origin));
  return true;
}
