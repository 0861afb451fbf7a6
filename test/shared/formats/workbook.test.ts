import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import readWorkbook from 'read-excel-file/universal';
import { describe, expect, test } from 'vitest';
import { readSheets } from '#shared/formats/xlsx/read-workbook.ts';
import { writeWorkbook } from '#shared/formats/xlsx/write-workbook.ts';
import { zip } from '../../support/zip.ts';
import { names } from './arbitraries.ts';
import { figures } from './support.ts';

const rowsOf = async (bytes) => (await readSheets(bytes, () => {}))[0].rows;

/** A workbook written by hand, as other programs than ours write them. */
function workbook(rows, { strings = '', styles = '', merged = '', calculation = '', before = {}, packing = {} } = {}) {
  const link = (id, type, target) => `<Relationship Id="${id}" Type="officeDocument/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<x:workbook><x:sheets><x:sheet name="A &amp; B" r:id="one"/></x:sheets>${calculation}</x:workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('one', 'worksheet', '/xl/worksheets/a.xml')}${link('two', 'sharedStrings', 'text.xml')}${link('three', 'styles', 'styles.xml')}</Relationships>`,
    'xl/worksheets/a.xml': `<worksheet><sheetData>${rows}</sheetData>${merged}</worksheet>`,
    'xl/text.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
  };
  return zip({ ...before, ...parts }, packing);
}

const inline = (...texts) => texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('');

test('our reader and read-excel-file agree on what we write', async () => {
  const cell = fc.oneof(
    names,
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  );
  const tables = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), {
    minLength: 1,
    maxLength: 400,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(tables, async (table) => {
      const bytes = await writeWorkbook(table);
      expect(await rowsOf(bytes)).toEqual((await readWorkbook(bytes, { trim: false }))[0].data);
    }),
    { numRuns: 15 },
  );
});

test('reads runs of text, formulas’ results and gaps', async () => {
  const strings =
    '<si><r><t>Jä</t></r><r><t xml:space="preserve">ger &lt;2&gt;_x000A_</t></r><rPh><t>guide</t></rPh></si>';
  const rows =
    '<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" s="0"/><c r="D2"><f>1+1</f><v>2</v></c></row><row r="1048576"><c s="0"/></row>';
  expect(await readSheets(await workbook(rows, { strings }), () => {})).toMatchObject([
    { name: 'A & B', rows: [[], ['', 'Jäger <2>\n', '', 2]] },
  ]);
});

test('a stat that Excel has turned into a date is refused, and a number shown in yards is not', async () => {
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode="0&quot; yd&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="164"/><xf numFmtId="16"/></cellXfs>';
  const file = (style) =>
    workbook(
      `<row>${inline('name', 'damage', 'rcl')}</row><row>${inline('A', '2d')}<c s="${style}"><v>45662</v></c></row>`,
      { styles },
    );
  await expect(figures(await file(1))).rejects.toThrow(
    'Row 2, column C (rcl): The spreadsheet has turned this cell into the date 2025-01-05.',
  );
  expect((await rowsOf(await file(0)))[1][2]).toBe(45_662);
});

test.each([
  ['<row r="900000"><c><v>1</v></c></row>', 'more than 250,000 rows'],
  ['<row><c r="XFD1"><v>1</v></c></row>', 'at most 200 columns'],
  ['<row><c><v>1</c></row>', 'not a whole Excel workbook'],
])('refuses %s', async (rows, message) => {
  await expect(rowsOf(await workbook(rows))).rejects.toThrow(message);
});

const row = (...texts) => `<row>${inline(...texts)}</row>`;
const HEADER = row('name', 'damage', 'rof');

test('any text comes back from a workbook as it went in', async () => {
  const texts = ['<a b="c">&amp;', ' two\r\nlines\t', 'bell\x07', '_x0041_', '_x0041\x07', 'half \ud83d', '😀\uffff'];
  expect(await rowsOf(await writeWorkbook([texts]))).toEqual([texts]);
});

// LibreOffice and Google Sheets state each part's size after it, not before.
describe.each([0, 6])('with sizes after the parts, at compression level %i', (level) => {
  const packing = { level, dataDescriptor: true };

  test('a picture that happens to hold a zip’s signature is passed over', async () => {
    const picture = Buffer.concat([randomBytes(50_000), Buffer.from('PK\x03\x04'), randomBytes(50_000)]);
    expect(await rowsOf(await workbook(row('A'), { before: { 'xl/media/a.png': picture }, packing }))).toEqual([['A']]);
  });

  test('an embedded workbook is not taken for the one around it', async () => {
    const before = { 'xl/embeddings/a.xlsx': await workbook(row('Inner')) };
    expect(await rowsOf(await workbook(row('Outer'), { before, packing }))).toEqual([['Outer']]);
  });
});

test('a workbook with a changed byte, or a part larger than it states, is refused', async () => {
  const changed = await workbook(HEADER + row('Wren', '2d', '3'), { packing: { level: 0 } });
  changed.write('7d', changed.indexOf('<t>2d') + 3);
  await expect(rowsOf(changed)).rejects.toThrow('not a whole Excel workbook');

  const understated = await workbook(HEADER.repeat(10_000));
  understated.writeUInt32LE(100, understated.lastIndexOf('xl/worksheets/a.xml') - 22);
  await expect(rowsOf(understated)).rejects.toThrow('not a whole Excel workbook');
});

test('cancelling is not taken for damage, in reading or writing', async () => {
  const cancelled = () => AbortSignal.abort().throwIfAborted();
  await expect(readSheets(await workbook(HEADER), cancelled)).rejects.toMatchObject({ name: 'AbortError' });
  await expect(writeWorkbook([['name']], cancelled)).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '“#DIV/0!” is not a figure.'],
  ['<c><f>5+5</f><v/></c>', 'This formula has no result yet.'],
])('the formula %s is not taken for an empty cell', async (cell, message) => {
  const file = await workbook(`${HEADER}<row>${inline('Wren', '2d')}${cell}</row>`);
  await expect(figures(file)).rejects.toThrow(`Row 2, column C (rof): ${message}`);
});

test('a formula’s 0 is no result in a workbook that has yet to be calculated', async () => {
  const rows = `${row('name', 'damage', 'cost')}<row>${inline('Wren', '2d')}<c><f>A9*2</f><v>0</v></c></row>`;
  expect(await figures(await workbook(rows))).toMatchObject([{ cost: 0 }]);
  await expect(figures(await workbook(rows, { calculation: '<x:calcPr fullCalcOnLoad="1"/>' }))).rejects.toThrow(
    'Row 2, column C (cost): This formula has no result yet.',
  );
});

test('a heading merged down into the header is read, and is not taken for a unit below it', async () => {
  const merged = '<mergeCells><mergeCell ref="A1:A3"/></mergeCells>';
  const rows =
    row('name', 'Figures') + row('', 'damage', 'rof', 'weight') + row('', '', '', 'lb') + row('Wren', '2d', '3', '4');
  expect(await figures(await workbook(rows, { merged }))).toMatchObject([{ name: 'Wren', weight_lb: 4 }]);
});

test('a formula that gives empty text is an empty cell', async () => {
  expect(await rowsOf(await workbook(`<row>${inline('A')}<c t="str"><f>""</f><v></v></c></row>`))).toEqual([['A']]);
});

test('a cell merged down several rows holds for each', async () => {
  const merged = '<mergeCells><mergeCell ref="A1:C1"/><mergeCell ref="C3:C4"/></mergeCells>';
  const rows = row('My guns') + HEADER + row('A', '2d', '10') + row('B', '2d') + row('C', '2d');
  expect((await figures(await workbook(rows, { merged }))).map(({ rof }) => rof)).toEqual(['10', '10', '3']);
});

test('a part that cannot be unpacked is refused', async () => {
  const locked = await workbook(HEADER, { packing: { password: 'secret' } });
  await expect(rowsOf(locked)).rejects.toThrow('not a whole Excel workbook');
  const headless = await workbook(HEADER);
  headless.write('??', headless.indexOf('xl/worksheets/a.xml') - 30);
  await expect(rowsOf(headless)).rejects.toThrow('not a whole Excel workbook');
});
