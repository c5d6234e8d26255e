import { badInput, check, emit, found, only, type Context } from '@parley/kit';
import { legalDocumentRules, termsVersionRules } from '@parley/schema';
import { eq } from 'drizzle-orm';
import type * as z from 'zod/mini';
import { legalDocuments, termsVersions } from './terms.table';

export function createLegalDocument(ctx: Context, input: z.input<typeof legalDocumentRules>) {
  const { englishName, frenchName, audience, ...version } = check(legalDocumentRules, input);
  return ctx.transaction(async () => {
    const created = await ctx.db
      .insert(legalDocuments)
      .values({ englishName, frenchName: frenchName || null, audience })
      .returning();
    return publishTerms(ctx, only(created).id, version);
  });
}

/** Replaces a document's current version, or puts a retired document back in force. */
export function publishTerms(
  ctx: Context,
  documentId: string,
  input: z.input<typeof termsVersionRules>,
) {
  const { frenchText, ...texts } = check(termsVersionRules, input);
  const isDocument = eq(legalDocuments.id, documentId);

  return ctx.transaction(async () => {
    found(await ctx.db.select().from(legalDocuments).where(isDocument).for('no key update'));
    const [version] = await ctx.db
      .insert(termsVersions)
      .values({
        ...texts,
        frenchText: frenchText.trim() ? frenchText : null,
        documentId,
        publishedAt: ctx.clock.now(),
      })
      .onConflictDoNothing()
      .returning({ id: termsVersions.id });
    if (!version) throw badInput({ path: 'reference', code: 'TAKEN' });

    const change = { currentVersionId: version.id };
    const updated = await ctx.db.update(legalDocuments).set(change).where(isDocument).returning();
    await emit(ctx, { type: 'terms-published', subjectId: version.id });
    return only(updated);
  });
}
