import {
  badInput,
  emit,
  limitRepeats,
  only,
  Refusal,
  requireConfirmedPassword,
  requirePlanFeature,
  txtRecordsOf,
  type Context,
} from '@parley/kit';
import { eq } from 'drizzle-orm';
import { changeOrganization } from '../organization/change-organization';
import { isVerifiedAnywhere } from './add-domain';
import { requireMaySetUp, visibleDomain } from './single-sign-on.policy';
import { domains, type DomainRow } from './single-sign-on.table';

/** The TXT record that proves this organization's control of the domain. */
export const recordOf = ({ name, token }: DomainRow) => ({
  name: `_parley-verification.${name}`,
  value: `parley-verification=${token}`,
});

export async function verifyDomain(ctx: Context, id: string) {
  const domain = await visibleDomain(ctx, id);
  await requireMaySetUp(ctx, domain.organizationId);
  if (domain.verifiedAt) return domain;

  await limitRepeats(ctx, 'domain-lookup');
  const { name, value } = recordOf(domain);
  if (!(await txtRecordsOf(ctx, name)).includes(value)) throw new Refusal('DOMAIN_NOT_VERIFIED');
  return changeOrganization(ctx, domain.organizationId, 'sso:manage', () =>
    markVerified(ctx, id, { isVerifiedByAdmin: false }),
  );
}

/** An admin's word, in place of a record that this installation can't look up. */
export async function approveDomain(ctx: Context, id: string) {
  const { organizationId } = await visibleDomain(ctx, id);
  return changeOrganization(ctx, organizationId, 'sso:view', async () => {
    await requirePlanFeature(ctx, organizationId, 'SINGLE_SIGN_ON');
    requireConfirmedPassword(ctx);
    return markVerified(ctx, id, { isVerifiedByAdmin: true });
  });
}

async function markVerified(ctx: Context, id: string, how: { isVerifiedByAdmin: boolean }) {
  const domain = await visibleDomain(ctx, id);
  if (domain.verifiedAt) return domain;
  const { organizationId, name } = domain;
  await ctx.lock(`domain:${name}`);
  if (await isVerifiedAnywhere(ctx, name)) throw badInput({ path: 'id', code: 'DOMAIN_TAKEN' });

  const verified = await ctx.db
    .update(domains)
    .set({ ...how, verifiedAt: ctx.clock.now() })
    .where(eq(domains.id, id))
    .returning();
  await emit(ctx, {
    type: 'sso-domain-verified',
    subjectId: organizationId,
    organizationId,
    domain: name,
  });
  return only(verified);
}
