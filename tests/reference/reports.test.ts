import { expect, test } from 'vitest';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';
import { linesOf } from './reference-data';

const parley = useParley();

const readPage = `query ($after: String) {
  reports(first: 100, after: $after) { nodes { id title abstract poc } pageInfo { hasNextPage endCursor } }
}`;

test('687 real reports go in through the API, and read back unchanged', async () => {
  const tenant = await createTenant(parley);
  const reports = linesOf('duplicate-reports.jsonl').map((line) => JSON.parse(line));
  expect(reports).toHaveLength(687);

  const refused = [];
  const sent = [];
  for (const { id, title, body } of reports) {
    if (title.length > 255) {
      const input = { programId: tenant.program.id, title, abstract: body };
      const { errors } = await tenant.researcher.attempt(api.CreateReportDocument, { input });
      refused.push([id, errors[0].message]);
    }
    const text = { title: title.slice(0, 255), abstract: body, poc: body };
    sent.unshift({ id: await submittedReport(tenant, text), ...text });
  }
  expect(refused).toEqual([
    ['blueberry-267', 'title is longer than 255 characters.'],
    ['carapace-169', 'title is longer than 255 characters.'],
  ]);

  const pages = [await tenant.owner.run(readPage)];
  while (pages.at(-1).pageInfo.hasNextPage) {
    pages.push(await tenant.owner.run(readPage, { after: pages.at(-1).pageInfo.endCursor }));
  }
  expect(pages.flatMap(({ nodes }) => nodes)).toEqual(sent);
}, 300_000);
