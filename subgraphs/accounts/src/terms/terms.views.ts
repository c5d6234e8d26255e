import { publish } from '@parley/kit';
import { unacceptedPaymentTerms } from '@parley/schema/views';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { users } from '../user/user.table';
import { legalDocuments, termsAcceptances, termsVersions } from './terms.table';

export const termsViews = [
  publish(unacceptedPaymentTerms, (query) =>
    query
      .select({ userId: users.id, versionId: termsVersions.id })
      .from(users)
      .crossJoin(legalDocuments)
      .innerJoin(termsVersions, eq(termsVersions.id, legalDocuments.currentVersionId))
      .leftJoin(
        termsAcceptances,
        and(
          eq(termsAcceptances.userId, users.id),
          eq(termsAcceptances.versionId, termsVersions.id),
        ),
      )
      .where(
        and(
          inArray(legalDocuments.audience, ['RESEARCHERS', 'PAYMENT_PROVIDER']),
          isNull(termsAcceptances.userId),
        ),
      ),
  ),
];
