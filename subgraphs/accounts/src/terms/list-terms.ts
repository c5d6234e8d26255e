import type { Context } from '@parley/kit';
import type { TermsAudience } from '@parley/schema';
import { desc, inArray, type SQL } from 'drizzle-orm';
import { loadViewer } from '../user/viewer';
import { isCurrentFor, isListedFor, termsAwaiting } from './terms.policy';
import { termsVersions } from './terms.table';

/** By document, in the order of their creation, and then newest first. */
const listVersions = ({ db }: Context, where: SQL | undefined) =>
  db
    .select()
    .from(termsVersions)
    .where(where)
    .orderBy(termsVersions.documentId, desc(termsVersions.publishedAt), desc(termsVersions.id));

export async function listCurrentTerms(ctx: Context, audience: TermsAudience) {
  return listVersions(ctx, isCurrentFor(ctx, [audience]));
}

export async function listViewerTerms(ctx: Context) {
  return listVersions(ctx, await isListedFor(ctx, await loadViewer(ctx)));
}

export async function listTermsToAccept(ctx: Context) {
  const ids = await termsAwaiting(ctx, await loadViewer(ctx));
  return listVersions(ctx, inArray(termsVersions.id, ids));
}
