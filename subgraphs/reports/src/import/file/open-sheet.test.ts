import { Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { openSheet } from './open-sheet';

/** In pieces that split characters, as a stream may. */
async function read(content, pieceBytes = 7) {
  const bytes = Buffer.from(content);
  const pieces = Array.from({ length: Math.ceil(bytes.length / pieceBytes) }, (_, at) =>
    bytes.subarray(at * pieceBytes, (at + 1) * pieceBytes),
  );
  const sheet = await openSheet(async () => Readable.from(pieces));
  const rows = [sheet.columns];
  for await (const { cells } of sheet.rows()) rows.push(cells);
  return rows;
}

const table = [
  ['Title', 'Description', 'Created'],
  ['Fuite d’un jeton à 5 €', 'One, two; three\n"four"', '2024-03-05'],
  ['XSS', '', '2024-03-06'],
];
const quoted = (cell) => (/[\n"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (separator = ',', rows = table) =>
  rows.map((cells) => cells.map(quoted).join(separator)).join('\n');

test.each([
  ['commas', csv()],
  ['semicolons', `sep=;\n${csv(';')}`],
  ['tabs', csv('\t')],
  ['CRLF and a byte order mark', `\ufeff${csv().replaceAll('\n', '\r\n')}\r\n`],
  ['UTF-16', iconv.encode(csv('\t'), 'utf-16le', { addBOM: true })],
  ['UTF-16 without a mark', iconv.encode(csv(), 'utf-16be')],
  ['Windows-1252', iconv.encode(csv(';'), 'windows-1252')],
  ['a title and empty rows', `Reports, 2024;;\n\n;;\n${csv(';')}\n;;\n\n`],
  ['its header again', `${csv()}\n${table[0].join()}`],
])('a CSV with %s reads like the clean one', async (_, content) => {
  expect(await read(content)).toEqual(table);
});

test('a stray quote is text, as is one that opens a cell of several lines', async () => {
  const [, cells] = await read(`${table[0]}\n5" disk,"""Quoted""\nlines",2024-03-05`);
  expect(cells).toEqual(['5" disk', '"Quoted"\nlines', '2024-03-05']);
});

test('unknown headers are found under a title too', async () => {
  const rows = table.with(0, ['What', 'Why', 'When']);
  expect(await read(`Our reports, all years\n${csv(';', rows)}`)).toEqual(rows);
});

const report = (id) => ({ id, type: 'report', attributes: { title: `Report ${id} é` } });
const page = (...ids) => JSON.stringify({ links: {}, data: ids.map(report) });

test.each([
  ['one page', page('1', '2')],
  ['pages one after another', `${page('1')}\n${page()}${page('2')}\n`],
  ['an array of pages', `[${page('1')},${page(2)}]`],
  ['an array of reports', JSON.stringify(['1', '2'].map(report))],
  ['single reports', ['1', '2'].map((id) => JSON.stringify({ data: report(id) })).join('\n')],
])("HackerOne's JSON may be %s", async (_, content) => {
  const [, ...rows] = await read(content);
  expect(rows.map(([id, title]) => [id, title])).toEqual([
    ['1', 'Report 1 é'],
    ['2', 'Report 2 é'],
  ]);
});

test.each([
  ['EMPTY_FILE', '\n ,\n'],
  ['NOT_TEXT', 'PK\u0003\u0004workbook'],
  ['MIXED_ENCODING', Buffer.concat([Buffer.from(csv()), Buffer.from([0xe9, 0x0a])])],
  ['UNCLOSED_QUOTE', `${csv()}\n"Cut sh`],
  ['UNCLOSED_QUOTE', `${csv()}\nA,"open,1\nB,two,2\nC,"three",3`],
  ['CUT_SHORT', `${csv()}\nSSRF,In the`],
  ['NOT_A_REPORT', `${page('1')}\n{"errors":[]}\n${page('2')}`],
  ['ROW_TOO_LARGE', `${csv()}\n"${'a'.repeat(6e6)}`],
  ['ROW_TOO_LARGE', `${csv()}\n${','.repeat(6e6)}`],
  ['ROW_TOO_LARGE', `{"data":["${'a'.repeat(6e6)}`],
  ['INVALID_JSON', page('1', '2').slice(0, -9)],
  ['INVALID_JSON', `{"data":${'['.repeat(1e5)}`],
  ['NOT_A_REPORT', '{"errors":[{"status":401}]}'],
  ['NOT_A_REPORT', '[{"title":"XSS"}]'],
])('%s names what is wrong with a file', async (code, content) => {
  await expect(read(content, 65_536)).rejects.toThrow(code);
});
