import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rank } from '../../subgraphs/reports/src/similar/rank';
import { termsOf } from '../../subgraphs/reports/src/similar/terms';
import { rankByTfIdf } from './tf-idf';

/** Model-written and model-labelled. Nothing in the ranking may be tuned on them. */
const reports = readFileSync(new URL('web-reports.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line, place) => {
    const { target, body, ...given } = JSON.parse(line);
    const report = { ...given, scopeUrl: target, abstract: body, poc: '', remediation: '' };
    return { ...report, id: place, duplicateOfId: null, fingerprint: termsOf(report) };
  });

test('on web reports too, suggestions beat TF-IDF in first place and in the top five', () => {
  const byTfIdf = rankByTfIdf(
    reports.map(({ title, scopeUrl, abstract }) => ({ title, body: `${abstract} ${scopeUrl}` })),
  );
  const bySuggestions = (place) => {
    const report = reports[place];
    const earlier = reports.slice(0, place).reverse();
    return rank(report, report.fingerprint, earlier, 5).map(({ reportId }) => reportId);
  };

  const duplicates = reports.filter(
    ({ id, group }) => group && reports.slice(0, id).some((other) => other.group === group),
  );
  const [tfIdf, suggestions] = [byTfIdf, bySuggestions].map((method) => {
    const hits = duplicates.map(({ id, group }) =>
      method(id).map((place) => reports[place].group === group),
    );
    const within = (count) => hits.filter((each) => each.slice(0, count).includes(true)).length;
    return { first: within(1), topFive: within(5), of: duplicates.length };
  });
  console.table({ tfIdf, suggestions });

  expect(suggestions.first).toBeGreaterThan(tfIdf.first);
  expect(suggestions.topFive).toBeGreaterThan(tfIdf.topFive);
});
