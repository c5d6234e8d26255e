// These check nobody's rights.

import { loader, type Context } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { readStored, receiptClaims, submissionClaims } from './receipt.format';
import { receipts } from './receipt.table';

const textLoader = (column: 'signed' | 'signedAsOriginal' | 'content') =>
  loader(({ db }, ids) =>
    db
      .select({ id: receipts.reportId, text: receipts[column] })
      .from(receipts)
      .where(inArray(receipts.reportId, ids)),
  );

const loadSigned = textLoader('signed');
const loadSignedAsOriginal = textLoader('signedAsOriginal');
const loadContent = textLoader('content');

export async function receiptOf(ctx: Context, reportId: string) {
  const stored = await loadSigned(ctx, reportId);
  return stored && readStored(stored.text, submissionClaims);
}

export type StoredReceipt = NonNullable<Awaited<ReturnType<typeof receiptOf>>>;

export async function receiptAsOriginalOf(ctx: Context, reportId: string) {
  const stored = await loadSignedAsOriginal(ctx, reportId);
  return stored && readStored(stored.text, receiptClaims);
}

export const hashedContentOf = async (ctx: Context, reportId: string) =>
  (await loadContent(ctx, reportId))?.text;
