import { instant } from '@parley/kit';
import { integer, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

/** The latest signs. None is ever removed, so that what it signed still verifies. */
export const receiptKeys = reportsSchema.table('receipt_keys', {
  generation: integer().primaryKey(),
  /** The public key's JWK thumbprint. */
  id: text().notNull().unique(),
  /** Both are PEM. */
  publicKey: text().notNull(),
  sealedPrivateKey: text().notNull(),
  createdAt: instant().notNull(),
});

/** Each text is kept as it was signed or hashed, and never changes. */
export const receipts = reportsSchema.table('receipts', {
  reportId: reportReference().primaryKey(),
  signed: text().notNull(),
  /** For its duplicates, if it gets any. Signed later, it could vouch for an altered row. */
  signedAsOriginal: text().notNull(),
  content: text().notNull(),
});
