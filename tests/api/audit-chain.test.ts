import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { emit, serviceContext } from '@parley/kit';
import { auditedOrganizations, createOrganization, verifyLog } from '@parley/organizations';
import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { deleteAccounts, padLog } from '../testkit/audit';
import { useParley } from '../testkit/parley';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
const table = 'organizations.audit_entries';
const run = (statement) => parley.services.db.execute(sql.raw(statement));

let actor;
beforeAll(async () => {
  actor = await createPerson(parley, 'ADMIN');
});

/** A log of five entries, and the ways to tamper with it. */
async function createLog(by = actor) {
  const organization = await createOrganization(serviceContext(parley.services, actor.id), {
    name: 'Acme',
  });
  await parley.jobsDone();
  const its = `organization_id = '${organization.id}'`;
  const length = () => parley.services.db.$count(sql.raw(table), sql.raw(its));
  const grow = (count) => padLog(parley, organization, by, count);
  await grow(5 - (await length()));

  async function faults() {
    const found = [];
    await verifyLog(parley.services, organization.id, ({ kind, position, through = position }) => {
      found.push(`${kind} ${position}${through === position ? '' : `-${through}`}`);
    });
    return found;
  }
  return {
    id: organization.id,
    headFile: join(parley.folder, 'audit-heads', `${organization.id}.json`),
    alter: (position, change) =>
      run(`update ${table} set ${change} where ${its} and position = ${position}`),
    remove: (positions) => run(`delete from ${table} where ${its} and position in (${positions})`),
    grow,
    faults,
  };
}

const erasing = 'actor_id = null, address = null, salt = null';

test.each([
  ["action = 'signed-in'", 'altered 4'],
  ["type = 'SECURITY'", 'altered 4'],
  ["occurred_at = occurred_at + interval '1 millisecond'", 'altered 4'],
  [`context = '{"role": "OWNER"}'`, 'altered 4'],
  ["context = 'null', occurred_at = 'infinity'", 'altered 4'],
  ["link = 'x'", 'altered 4'],
  ["actor_digest = 'x'", 'altered 4'],
  ["actor_id = 'usr_other'", 'actor-altered 4'],
  ['address = null', 'actor-altered 4'],
  ['salt = null', 'actor-altered 4'],
  [erasing, 'actor-erased 4'],
  [`${erasing}, erasure = link`, 'actor-erased 4'],
])('an entry with %s is found', async (change, fault) => {
  const log = await createLog();
  await log.alter(4, change);
  expect(await log.faults()).toEqual([fault]);
});

test.each([
  [[1], 'removed 1'],
  [[3], 'removed 3'],
  [[5], 'removed 5'],
  [[1, 2, 3, 4, 5], 'removed 1-5'],
])('removing %j is found, also once the log has gone on', async (positions, fault) => {
  const log = await createLog();
  await log.remove(positions);
  expect(await log.faults()).toEqual([fault]);
  await log.grow(1);
  expect(await log.faults()).toEqual([fault]);
});

test('entries that were reordered, forged or moved to another log are found', async () => {
  const [reordered, forged, from, to] = await Promise.all([1, 2, 3, 4].map(() => createLog()));
  await reordered.alter(2, 'position = 0');
  await reordered.alter(3, 'position = 2');
  await reordered.alter(0, 'position = 3');
  expect(await reordered.faults()).toEqual(['altered 2', 'altered 3']);

  await run(`insert into ${table}
    select (jsonb_populate_record(last, jsonb_build_object(
      'id', 'aud_forged', 'event_id', 'evt_forged', 'position', 6, 'previous_link', link))).*
    from ${table} as last where organization_id = '${forged.id}' and position = 5`);
  expect(await forged.faults()).toEqual(['altered 6']);

  await to.remove([5]);
  await from.alter(5, `organization_id = '${to.id}'`);
  expect([await from.faults(), await to.faults()]).toEqual([['removed 5'], ['altered 5']]);
});

test('a true entry from before a restored backup does not pass for its successor', async () => {
  const log = await createLog();
  const backedUp = await readFile(log.headFile);
  await log.grow(1);
  await run(`create table lost as select * from ${table}
    where organization_id = '${log.id}' and position = 6`);
  await log.remove([6]);
  await writeFile(log.headFile, backedUp);
  await log.grow(1);
  expect(await log.faults()).toEqual([]);

  await log.remove([6]);
  await run(`insert into ${table} select * from lost`);
  expect(await log.faults()).toEqual(['replaced 6']);
  await log.grow(1);
  expect(await log.faults()).toEqual(['replaced 7']);
});

test('a head that is removed, or is not its own, is found for good', async () => {
  const [headless, emptied, swapped, other] = await Promise.all(
    [1, 2, 3, 4].map(() => createLog()),
  );
  await headless.remove([5]);
  await rm(headless.headFile);
  expect(await headless.faults()).toEqual(['head-missing 4']);
  await headless.grow(1);
  expect(await headless.faults()).toEqual(['head-lost 4']);

  await emptied.remove([1, 2, 3, 4, 5]);
  await rm(emptied.headFile);
  expect(await auditedOrganizations(parley.services)).toContain(emptied.id);
  expect(await emptied.faults()).toEqual(['head-missing 0']);
  await emptied.grow(1);
  expect(await emptied.faults()).toEqual(['head-lost 0']);

  await writeFile(swapped.headFile, await readFile(other.headFile));
  expect(await swapped.faults()).toEqual(['head-forged 5']);
});

test('neither a head that a crash left behind nor writing under way is a fault', async () => {
  const log = await createLog();
  const older = await readFile(log.headFile);
  let isWriting = true;
  const writing = Promise.all([log.grow(40), createLog()]).finally(() => (isWriting = false));
  while (isWriting) {
    expect(await log.faults()).toEqual([]);
    const newest = (await auditedOrganizations(parley.services)).at(-1);
    await verifyLog(parley.services, newest, (fault) => expect.unreachable(fault.kind));
  }
  await writing;

  await writeFile(log.headFile, older);
  expect(await log.faults()).toEqual([]);
  await log.grow(1);
  await log.remove([46]);
  expect(await log.faults()).toEqual(['removed 46']);
});

test('a deletion that is only claimed justifies no erasure', async () => {
  const person = await createPerson(parley, 'CUSTOMER');
  const log = await createLog(person);
  const ctx = serviceContext(parley.services, null);
  await ctx.transaction(() => emit(ctx, { type: 'account-deleted', subjectId: person.id }));
  await parley.jobsDone();
  expect(await log.faults()).toEqual(['false-deletion 6']);
});

test("erasing an account keeps the chain whole, and hides nobody else's entry", async () => {
  const leaver = await createPerson(parley, 'CUSTOMER');
  const [theirs, framed] = [await createLog(leaver), await createLog()];
  await framed.alter(5, `actor_id = '${leaver.id}'`);
  await deleteAccounts(parley, leaver);
  await theirs.grow(1);

  const naming = sql`actor_id = ${leaver.id}`;
  expect(await parley.services.db.$count(sql.raw(table), naming)).toBe(0);
  expect(await theirs.faults()).toEqual([]);
  expect(await framed.faults()).toEqual(['actor-erased 5']);
});
