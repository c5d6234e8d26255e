import { expect, test } from 'vitest';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { submittedReport } from '../testkit/reports';
import { createPerson, createTenant } from '../testkit/tenant';

const parley = useParley();

async function typesFor(person, read) {
  await parley.jobsDone();
  return (await person.run(api.ListNotificationsDocument, { read })).nodes.map(({ type }) => type);
}

test("each side hears of the other's actions, and nobody else does", async () => {
  const tenant = await createTenant(parley);
  const offTheAsset = await tenant.addTeammate('DEVELOPER');
  const admin = await createPerson(parley, 'ADMIN');
  const id = await submittedReport(tenant);
  await tenant.researcher.run(api.PostCommentDocument, { id, body: 'Any news?' });
  await tenant.owner.run(api.RejectReportDocument, { id });

  expect((await typesFor(tenant.owner)).sort()).toEqual(['REPORT_COMMENTED', 'REPORT_NEW']);
  expect(await typesFor(tenant.researcher)).toEqual(['REPORT_REJECTED']);
  expect(await typesFor(offTheAsset)).toEqual([]);
  expect(await typesFor(admin)).toEqual([]);
});

test('notifications are marked as read singly or all at once, by their owner alone', async () => {
  const tenant = await createTenant(parley);
  const { owner, researcher } = tenant;
  for (let n = 0; n < 3; n++) await submittedReport(tenant);
  expect(await typesFor(owner, false)).toHaveLength(3);

  const [{ id }] = (await owner.run(api.ListNotificationsDocument)).nodes;
  const markRead = `mutation { notificationMarkRead(id: "${id}") { read } }`;
  expect(await researcher.outcome(markRead)).toBe('NOT_FOUND');
  expect(await researcher.run(`{ notification(id: "${id}") { id } }`)).toBeNull();
  expect(await owner.run(markRead)).toEqual({ read: true });

  expect(await owner.run('mutation { notificationMarkAllRead }')).toBe(2);
  expect(await typesFor(owner, false)).toEqual([]);
});
