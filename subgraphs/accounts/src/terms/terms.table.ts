import { instant, primaryId } from '@parley/kit';
import { termsAudiences } from '@parley/schema';
import { index, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

export const legalDocuments = accountsSchema.table('legal_documents', {
  id: primaryId('ldo'),
  englishName: text().notNull(),
  frenchName: text(),
  audience: text({ enum: termsAudiences }).notNull(),
  /** Null while the document is retired. */
  currentVersionId: text(),
});

export type LegalDocumentRow = typeof legalDocuments.$inferSelect;

/** Its rows are what users agreed to, so nothing updates or deletes one. */
export const termsVersions = accountsSchema.table(
  'terms_versions',
  {
    id: primaryId('trm'),
    documentId: text()
      .notNull()
      .references(() => legalDocuments.id),
    reference: text().notNull(),
    englishText: text().notNull(),
    frenchText: text(),
    publishedAt: instant().notNull(),
  },
  (table) => [unique().on(table.documentId, table.reference)],
);

export type TermsVersionRow = typeof termsVersions.$inferSelect;

/** Kept when an account is deleted: they prove the contract behind its reports and payments. */
export const termsAcceptances = accountsSchema.table(
  'terms_acceptances',
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    versionId: text()
      .notNull()
      .references(() => termsVersions.id),
    acceptedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.versionId] }),
    index().on(table.versionId),
  ],
);
