import { check, emit, Refusal, type Context } from '@parley/kit';
import { limits, listOf } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import * as z from 'zod/mini';
import { holdOn } from '../session/hold';
import { loadViewer } from '../user/viewer';
import { audiencesOf } from './terms.policy';
import { legalDocuments, termsAcceptances, termsVersions } from './terms.table';

const rules = z.object({ ids: listOf(z.string(), { min: 1, max: limits.pageSize }) });

/** Accepts all of these versions, or none. One that was accepted before keeps its first date. */
export async function acceptTerms(ctx: Context, versionIds: string[]) {
  const { ids } = check(rules, { ids: versionIds });
  const user = await loadViewer(ctx);
  const audiences = await audiencesOf(ctx, user);

  await ctx.transaction(async () => {
    const versions = await ctx.db
      .select({ id: termsVersions.id, currentId: legalDocuments.currentVersionId })
      .from(termsVersions)
      .innerJoin(legalDocuments, eq(legalDocuments.id, termsVersions.documentId))
      .where(and(inArray(termsVersions.id, ids), inArray(legalDocuments.audience, audiences)))
      .for('share');
    if (versions.length < ids.length) throw new Refusal('NOT_FOUND');
    if (versions.some(({ id, currentId }) => id !== currentId)) throw new Refusal('TERMS_OUTDATED');

    const acceptedAt = ctx.clock.now();
    const accepted = await ctx.db
      .insert(termsAcceptances)
      .values(ids.toSorted().map((versionId) => ({ userId: user.id, versionId, acceptedAt })))
      .onConflictDoNothing()
      .returning();
    for (const { versionId } of accepted) {
      await emit(ctx, { type: 'terms-accepted', subjectId: user.id, termsId: versionId });
    }
  });

  // The answer gives the viewer's hold, which was worked out before this request.
  if (ctx.identity?.hold) {
    ctx.identity = { ...ctx.identity, hold: await holdOn(ctx, user, 'SESSION') };
  }
  return user;
}
