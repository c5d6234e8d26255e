import { expect, test } from 'vitest';
import { password } from '../testkit/client';
import { walkMainPath } from '../testkit/main-path';
import { ReadReportDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { finding } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';

const parley = useParley();

test('a researcher reports, the team accepts, and the researcher is paid', async () => {
  const tenant = await createTenant(parley);
  const id = await walkMainPath(tenant);

  const [researcher, owner] = [tenant.researcher.username, tenant.owner.username];
  const { timeline } = await tenant.researcher.run(ReadReportDocument, { id });
  expect(timeline.nodes.map((entry) => [entry.type, entry.actor.username, entry.comment])).toEqual([
    ['SUBMITTED', researcher, null],
    ['COMMENTED', owner, { body: 'Which database?' }],
    ['COMMENTED', researcher, { body: 'The live one.' }],
    ['ACCEPTED', owner, null],
    ['REWARDED', owner, null],
  ]);
});

test('the most detailed log holds no error, secret or report text', async () => {
  const tenant = await createTenant(parley);
  await walkMainPath(tenant);

  expect(parley.logs.filter(({ level }) => level === 'error' || level === 'warn')).toEqual([]);
  const log = JSON.stringify(parley.logs);
  const token = tenant.owner.cookie.split('=')[1];
  for (const secret of [password, token, finding.title, 'Which database', 'dump.txt']) {
    expect(log).not.toContain(secret);
  }
});
