import { events, serviceContext } from '@parley/kit';
import { launchProgram } from '@parley/programs';
import { eq } from 'drizzle-orm';
import { CreateAssetDocument } from './assets.gen';

export const newAsset = ({ organization }, details = {}) => ({
  input: { organizationId: organization.id, title: 'Intranet', ...details },
});

export const addAsset = (tenant, details, creator = tenant.owner) =>
  creator.run(CreateAssetDocument, newAsset(tenant, details));

export const launchOn = (parley, { owner, organization }, assetId) =>
  launchProgram(serviceContext(parley.services, owner.id), {
    organizationId: organization.id,
    assetId,
    type: 'VDP',
    name: 'Acme Disclosure',
    description: 'Be gentle.',
    targets: ['acme.test'],
  });

export async function eventsAbout(parley, subjectId) {
  const { db } = parley.services;
  const rows = await db
    .select()
    .from(events)
    .where(eq(events.subjectId, subjectId))
    .orderBy(events.written);
  return rows.map(({ type }) => type);
}
