import { events } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { CreateAssetDocument } from './assets.gen';
import { launchProgram } from './programs';

export const newAsset = ({ organization }, details = {}) => ({
  input: { organizationId: organization.id, title: 'Intranet', ...details },
});

export const addAsset = (tenant, details, creator = tenant.owner) =>
  creator.run(CreateAssetDocument, newAsset(tenant, details));

export const launchOn = (parley, { owner, organization }, id) =>
  launchProgram(parley, owner, { id, organizationId: organization.id }, { type: 'BUG_BOUNTY' });

export async function eventsAbout(parley, subjectId) {
  const { db } = parley.services;
  const rows = await db
    .select()
    .from(events)
    .where(eq(events.subjectId, subjectId))
    .orderBy(events.written);
  return rows.map(({ type }) => type);
}
