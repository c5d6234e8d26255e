import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import { expect, test } from 'vitest';
import { webRules } from '../../scripts/lint-web.js';

const complaints = (code) =>
  new Linter()
    .verify(code, { ...webRules, languageOptions: { parser } }, 'web/src/page.tsx')
    .map(({ message }) => message);

test.each([
  ['<button />', 'no raw elements'],
  ['<div />', 'no raw elements'],
  ['createElement("input")', 'no raw elements'],
  ['<Card style={{ margin: 0 }} />', 'no styling'],
  ['<Card className="wide" />', 'no styling'],
  ['import "./page.css"', 'no styling'],
  ['<Text>Hello</Text>', 'Lingui'],
  ['<Text>{"Hello"}</Text>', 'Lingui'],
  ['<Text>{isNew && `Hello ${name}`}</Text>', 'Lingui'],
  ['<Page title="Reports" />', 'Lingui'],
  ['<Field label={isNew ? "New" : t`Old`} />', 'Lingui'],
  ['const column = { header: "Status" }', 'Lingui'],
  ['show({ message: "Saved" })', 'Lingui'],
  ['toast("success", "Saved")', 'Lingui'],
])('%s is refused in web', (code, reason) => {
  expect(complaints(code)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  '<Text tone="neutral"><Trans>See <Link href="/reports">reports</Link></Trans> · 3</Text>',
  '<Page title={t`Reports`} />',
  'toast("success", t`Saved`)',
  'msg({ message: "Open", context: "status" })',
])('%s is allowed', (code) => {
  expect(complaints(code)).toEqual([]);
});
