import { buffer } from 'node:stream/consumers';
import { check, limitRepeats, only, Refusal, viewerId, type Context } from '@parley/kit';
import { attachmentRules, identityDocumentFile, limits } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { fileTypeFromBuffer } from 'file-type';
import * as z from 'zod/mini';
import { lockPayee, requireActiveKyc } from '../payee/payee';
import { requireRunByAdmins } from '../provider/provider-of';
import { unsentDocumentsOf } from './delete-documents';
import { identityDocuments } from './identity.table';
import { requireNoCheckInForce } from './identity-check';

/** Refuses an upload before its bytes are read. */
export async function checkDocument(ctx: Context, upload: { name: string }) {
  // A provider that checks identities itself forbids Parley to hold their proofs.
  requireRunByAdmins(ctx);
  await limitRepeats(ctx, 'identity-document');
  await requireRoom(ctx, upload);
  return null;
}

async function requireRoom(ctx: Context, { name }: { name: string }) {
  const id = viewerId(ctx);
  check(attachmentRules, { name });
  await requireActiveKyc(ctx, id);
  await requireNoCheckInForce(ctx, id);
  if ((await ctx.db.$count(identityDocuments, unsentDocumentsOf(id))) >= limits.identityDocuments) {
    throw new Refusal('TOO_MANY_IDENTITY_DOCUMENTS');
  }
}

export async function addDocument(
  ctx: Context,
  upload: { name: string; fileKey: string; size: number },
) {
  const bytes = await buffer(await ctx.files.read(upload.fileKey));
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime ?? '';
  const rules = z.object({ file: identityDocumentFile(ctx.config.limits) });
  check(rules, { file: { type, size: upload.size } });

  return ctx.transaction(async () => {
    const { id: researcherId } = await lockPayee(ctx, viewerId(ctx));
    const [earlier] = await ctx.db
      .select({ id: identityDocuments.id })
      .from(identityDocuments)
      .where(eq(identityDocuments.fileKey, upload.fileKey));
    if (earlier) return earlier;

    await requireRoom(ctx, upload);
    return only(
      await ctx.db
        .insert(identityDocuments)
        .values({ ...upload, type, researcherId, uploadedAt: ctx.clock.now() })
        .returning({ id: identityDocuments.id }),
    );
  });
}
