import { beforeAll, expect, test } from 'vitest';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { readReport, submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';
import { linesOf } from './reference-data';
import { rankByTfIdf } from './tf-idf';

const parley = useParley();

const reports = linesOf('duplicate-reports.jsonl')
  .map((line) => JSON.parse(line))
  .sort((one, other) => one.id.localeCompare(other.id));

let programs;

async function submitProgram(name) {
  const tenant = await createTenant(parley);
  const given = reports.filter(({ program }) => program === name);
  const sent = [];
  for (const { title, body } of given) {
    const text = { title: title.slice(0, 255), abstract: body, poc: body };
    sent.push({ id: await submittedReport(tenant, text), ...text });
  }
  return { tenant, given, sent };
}

beforeAll(async () => {
  programs = await Promise.all(['blueberry', 'carapace'].map(submitProgram));
}, 300_000);

const readPage = `query ($after: String) {
  reports(first: 100, after: $after) { nodes { id title abstract poc } pageInfo { hasNextPage endCursor } }
}`;

test('687 real reports go in through the API, and read back unchanged', async () => {
  expect(programs.flatMap(({ sent }) => sent)).toHaveLength(687);

  const refused = [];
  for (const { tenant, given, sent } of programs) {
    for (const { id, title, body } of given.filter(({ title }) => title.length > 255)) {
      const input = { programId: tenant.program.id, title, abstract: body };
      const { errors } = await tenant.researcher.attempt(api.CreateReportDocument, { input });
      refused.push([id, errors[0].message]);
    }

    const pages = [await tenant.owner.run(readPage)];
    while (pages.at(-1).pageInfo.hasNextPage) {
      pages.push(await tenant.owner.run(readPage, { after: pages.at(-1).pageInfo.endCursor }));
    }
    expect(pages.flatMap(({ nodes }) => nodes)).toEqual(sent.toReversed());
  }
  expect(refused).toEqual([
    ['blueberry-267', 'title is longer than 255 characters.'],
    ['carapace-169', 'title is longer than 255 characters.'],
  ]);
});

/** For each accepted report with an earlier one in its group, which of the ranked are in it too. */
async function rankDuplicates({ tenant, given, sent }) {
  const byTfIdf = rankByTfIdf(given);
  const rankings = [];
  for (const [place, { accepted, group }] of given.entries()) {
    const isOfGroup = (other) => group !== null && given[other].group === group;
    if (!accepted || !given.slice(0, place).some((_, other) => isOfGroup(other))) continue;

    const select = 'similarReports { report { id } }';
    const { similarReports } = await readReport(tenant.owner, sent[place].id, select);
    const suggested = similarReports.map(({ report }) =>
      sent.findIndex(({ id }) => id === report.id),
    );
    rankings.push({ parley: suggested.map(isOfGroup), tfIdf: byTfIdf(place).map(isOfGroup) });
  }
  return rankings;
}

test('a true duplicate is suggested first for 72%, and in the top five as often as by TF-IDF', async () => {
  const rankings = (await Promise.all(programs.map(rankDuplicates))).flat();
  expect(rankings).toHaveLength(183);

  const percentWithin = (count, method) => {
    const found = rankings.filter((ranking) => ranking[method].slice(0, count).includes(true));
    return Number(((100 * found.length) / rankings.length).toFixed(1));
  };
  const [tfIdf, suggestions] = ['tfIdf', 'parley'].map((method) => ({
    first: percentWithin(1, method),
    topFive: percentWithin(5, method),
  }));
  console.table({ tfIdf, suggestions });

  expect(tfIdf).toEqual({ first: 66.1, topFive: 96.2 });
  expect(suggestions.first).toBeGreaterThanOrEqual(72);
  expect(suggestions.topFive).toBeGreaterThanOrEqual(tfIdf.topFive);
});
