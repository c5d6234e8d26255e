import { days, emit, serviceContext } from '@parley/kit';
import { ConfirmDeletionDocument, RequestDeletionDocument } from './accounts.gen';
import { ReadAuditLogDocument } from './audit.gen';
import { Client } from './client';
import { tokenMailedTo } from './mail';

/** The last 100 entries that match, oldest first, once every event has been taken in. */
export async function auditLogOf(parley, { owner, organization }, filter) {
  await parley.jobsDone();
  const { auditLog } = await owner.run(ReadAuditLogDocument, { id: organization.id, filter });
  return auditLog.nodes.reverse();
}

export const exportPath = ({ organization }, filter = {}) =>
  `/files/organizations/${organization.id}/audit-log?${new URLSearchParams(filter)}`;

/** Lengthens a log by as many changes of its organization's profile. */
export async function padLog(parley, { id }, actor, count) {
  const ctx = { ...serviceContext(parley.services, actor.id), address: '192.0.2.1' };
  const event = { type: 'organization-updated', subjectId: id, organizationId: id };
  await ctx.transaction(() => emit(ctx, ...Array(count).fill(event)));
  await parley.jobsDone();
}

/** This moves the clock on by four weeks, which ends every session. */
export async function deleteAccounts(parley, ...people) {
  for (const person of people) {
    await person.run(RequestDeletionDocument);
    const token = await tokenMailedTo(parley, `${person.username}@mail.test`);
    await new Client(parley).run(ConfirmDeletionDocument, { token });
  }
  parley.clock.advance(days(28));
  await parley.runChores();
}
