import type { Context } from '@parley/kit';
import type { RewardRefusal } from '@parley/schema';
import { researcherFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { organizationBillings, researcherBillings } from '../billing/billing.table';
import type { Parties } from './price-reward';

/** What pricing needs to know of both sides, or the reason why one can't take part in a payment. */
export async function payableParties(
  { db }: Context,
  { organizationId, researcherId }: { organizationId: string; researcherId: string },
): Promise<Parties | RewardRefusal> {
  const [organization] = await db
    .select()
    .from(organizationBillings)
    .where(eq(organizationBillings.organizationId, organizationId));
  const [researcher] = await db
    .select()
    .from(researcherBillings)
    .where(eq(researcherBillings.researcherId, researcherId));
  const [account] = await db
    .select({ isActive: researcherFacts.isActive })
    .from(researcherFacts)
    .where(eq(researcherFacts.id, researcherId));

  if (!organization) return 'ORGANIZATION_BILLING_MISSING';
  if (!account?.isActive) return 'RESEARCHER_SUSPENDED';
  if (!researcher) return 'RESEARCHER_BILLING_MISSING';
  if (researcher.status === 'LIGHT') return 'RESEARCHER_NOT_VERIFIED';
  return { organization, researcher };
}
