import { readFileSync } from 'node:fs';
import { packagePath } from '@parley/kit';
import { readOutline } from '@parley/schema';
import { expect, test } from 'vitest';
import { linesOf } from './reference-data';

test("the WSTG template has each of the guide's 113 tests, under its category and in its order", () => {
  const migration = readFileSync(
    packagePath('subgraphs/programs/migrations/0001_add_wstg_template.sql'),
    'utf8',
  );
  const outline = [...migration.matchAll(/^'((?:[^']|'')*)'/gm)].at(-1)[1].replaceAll("''", "'");

  let section;
  const shipped = readOutline(outline).flatMap(({ title, isTask }) => {
    if (!isTask) section = title;
    return isTask ? [[section, title]] : [];
  });
  const guide = linesOf('taxonomy/wstg-checklist.tsv')
    .slice(1)
    .map((line) => line.split('\t'));

  expect(guide).toHaveLength(113);
  expect(shipped).toEqual(guide.map(([id, category, title]) => [category, `${id} ${title}`]));
});
