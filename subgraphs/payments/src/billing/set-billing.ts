import type { Context } from '@parley/kit';
import { organizationBillings, researcherBillings } from './billing.table';

export async function setOrganizationBilling(
  { db }: Context,
  billing: typeof organizationBillings.$inferInsert,
) {
  await db
    .insert(organizationBillings)
    .values(billing)
    .onConflictDoUpdate({ target: organizationBillings.organizationId, set: billing });
}

export async function setResearcherBilling(
  { db }: Context,
  billing: typeof researcherBillings.$inferInsert,
) {
  await db
    .insert(researcherBillings)
    .values(billing)
    .onConflictDoUpdate({ target: researcherBillings.researcherId, set: billing });
}
