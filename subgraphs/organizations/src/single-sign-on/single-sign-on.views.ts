import { publish } from '@parley/kit';
import { organizationPlans, signOnDomains } from '@parley/schema/views';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { domains, providers } from './single-sign-on.table';

const { organizationId, issuer, clientId, sealedSecret, assumesVerifiedEmail } = providers;
const isInPlan = sql`'SINGLE_SIGN_ON' = any(${organizationPlans.features})`;

export const singleSignOnViews = [
  publish(signOnDomains, (query) =>
    query
      .select({
        domain: domains.name,
        organizationId,
        issuer,
        clientId,
        sealedSecret,
        assumesVerifiedEmail,
      })
      .from(domains)
      .innerJoin(providers, eq(organizationId, domains.organizationId))
      .innerJoin(organizationPlans, eq(organizationPlans.id, organizationId))
      .where(and(isNotNull(domains.verifiedAt), isInPlan)),
  ),
];
