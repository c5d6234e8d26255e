import { buffer } from 'node:stream/consumers';
import {
  check,
  days,
  defineChore,
  defineFileRemoval,
  found,
  later,
  limitRepeats,
  only,
  Refusal,
  viewerId,
  viewerKind,
  type Context,
} from '@parley/kit';
import { attachmentRules, identityDocumentFile, limits } from '@parley/schema';
import { and, eq, isNotNull, isNull, lt, type SQL } from 'drizzle-orm';
import { fileTypeFromBuffer } from 'file-type';
import * as z from 'zod/mini';
import { lockPayee, requireActiveKyc } from '../payee/payee';
import { identityDocuments } from './identity.table';
import { requireNoCheckInForce } from './identity-check';

export const removeDocumentFile = defineFileRemoval('payments.removeDocumentFile');

export async function deleteDocuments(ctx: Context, which: SQL | undefined) {
  const deleted = await ctx.db
    .delete(identityDocuments)
    .where(which)
    .returning({ fileKey: identityDocuments.fileKey });
  for (const file of deleted) await removeDocumentFile.enqueue(ctx, file);
  return deleted;
}

const isUnsent = isNull(identityDocuments.checkId);

export const unsentDocumentsOf = (researcherId: string) =>
  and(eq(identityDocuments.researcherId, researcherId), isUnsent);

/** Refuses an upload before its bytes are read. */
export async function checkDocument(ctx: Context, upload: { name: string }) {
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

const uploadRules = z.object({ file: identityDocumentFile });

export async function addDocument(
  ctx: Context,
  upload: { name: string; fileKey: string; size: number },
) {
  const bytes = await buffer(await ctx.files.read(upload.fileKey));
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime ?? '';
  check(uploadRules, { file: { type, size: upload.size } });

  return ctx.transaction(async () => {
    const { id: researcherId } = await lockPayee(ctx, viewerId(ctx));
    await requireRoom(ctx, upload);
    return only(
      await ctx.db
        .insert(identityDocuments)
        .values({ ...upload, type, researcherId, uploadedAt: ctx.clock.now() })
        .returning({ id: identityDocuments.id }),
    );
  });
}

export function removeDocument(ctx: Context, id: string) {
  return ctx.transaction(async () => {
    const payee = await lockPayee(ctx, viewerId(ctx));
    found(
      await deleteDocuments(ctx, and(eq(identityDocuments.id, id), unsentDocumentsOf(payee.id))),
    );
    return payee;
  });
}

/** A researcher reads their own, and an admin those that were submitted. */
export async function locateDocument(ctx: Context, { id }: { id: string }) {
  const { name, type, fileKey, size, checkId, researcherId } = identityDocuments;
  const isVisible =
    (await viewerKind(ctx)) === 'ADMIN' ? isNotNull(checkId) : eq(researcherId, viewerId(ctx));
  const file = found(
    await ctx.db
      .select({ name, type, fileKey, size })
      .from(identityDocuments)
      .where(and(eq(identityDocuments.id, id), isVisible)),
  );
  // An admin will open it, so its name is not the sender's to choose: it could end in `.hta`.
  return { ...file, name: `${id}.${file.type.split('/')[1]}` };
}

export const forgetUnsentDocuments = defineChore('payments.forgetUnsentDocuments', (ctx) =>
  ctx.transaction(async () => {
    const isOld = lt(identityDocuments.uploadedAt, later(ctx.clock.now(), -days(7)));
    await deleteDocuments(ctx, and(isUnsent, isOld));
  }),
);
