import { listLoader, loader, type Context } from '@parley/kit';
import type { RewardRefusal } from '@parley/schema';
import { reportCollaborators, researcherFacts, userFacts } from '@parley/schema/views';
import { and, eq, inArray, not } from 'drizzle-orm';
import { billingOf, feeOf } from '../billing/organization-billing';
import { readSettings } from '../billing/settings';
import type { Taxpayer } from '../billing/vat';
import { loadPayee, supplierOf } from '../payee/payee';
import type { Parties } from './price';

/** Whom a payment is between. A mission has no report. */
export interface Sides {
  organizationId: string;
  researcherId: string;
  reportId?: string | null;
}

/** A deleted account could never be paid, and would hold up the others: its part is the author's. */
const loadCollaborators = listLoader(
  ({ db }, ids) => {
    const { reportId, userId, share } = reportCollaborators;
    return db
      .select({ reportId, userId, share })
      .from(reportCollaborators)
      .innerJoin(userFacts, eq(userFacts.id, userId))
      .where(and(inArray(reportId, ids), not(userFacts.isDeleted)))
      .orderBy(userId);
  },
  ({ reportId }) => reportId,
);

const loadResearcher = loader(({ db }, ids) =>
  db.select().from(researcherFacts).where(inArray(researcherFacts.id, ids)),
);

const frenchCompany: Taxpayer = { country: 'FR', isBusiness: true, subjectToVat: true };

/**
 * What pricing needs. So that there is always an estimate, missing billing details are taken as
 * those of a business in the platform's country, which charges no VAT if it is a researcher.
 */
export async function partiesTo(ctx: Context, sides: Sides): Promise<Parties> {
  const [settings, billing, fee, collaborators] = await Promise.all([
    readSettings(ctx),
    billingOf(ctx, sides.organizationId),
    feeOf(ctx, sides.organizationId),
    sides.reportId ? loadCollaborators(ctx, sides.reportId) : [],
  ]);
  const platform = settings.platform?.billing ?? frenchCompany;
  const local = { country: platform.country, isBusiness: true, subjectToVat: false };
  const recipient = async (researcherId: string) => ({
    researcherId,
    ...((await loadPayee(ctx, researcherId)).billing ?? local),
  });

  const [author, others] = await Promise.all([
    recipient(sides.researcherId),
    Promise.all(
      collaborators.map(async ({ userId, share }) => ({
        ...(await recipient(userId)),
        percentage: share,
      })),
    ),
  ]);
  const { vatRates } = settings;
  return { platform, organization: billing ?? local, author, collaborators: others, fee, vatRates };
}

async function obstacleOf(ctx: Context, { researcherId }: { researcherId: string }) {
  const [account, payee] = await Promise.all([
    loadResearcher(ctx, researcherId),
    loadPayee(ctx, researcherId),
  ]);
  if (!account?.isActive) return 'RESEARCHER_SUSPENDED';
  if (!supplierOf(payee)) return 'RESEARCHER_BILLING_MISSING';
  return payee.status === 'LIGHT' ? 'RESEARCHER_NOT_VERIFIED' : null;
}

/** Why one of the parties can't take part in a payment, if one can't. */
export async function obstacleAmong(
  ctx: Context,
  { organizationId }: Sides,
  { author, collaborators }: Parties,
): Promise<RewardRefusal | null> {
  const [billing, ofAuthor, ofOthers] = await Promise.all([
    billingOf(ctx, organizationId),
    obstacleOf(ctx, author),
    Promise.all(collaborators.map((collaborator) => obstacleOf(ctx, collaborator))),
  ]);
  if (!billing) return 'ORGANIZATION_BILLING_MISSING';
  return ofAuthor ?? (ofOthers.some(Boolean) ? 'COLLABORATOR_NOT_PAYABLE' : null);
}
