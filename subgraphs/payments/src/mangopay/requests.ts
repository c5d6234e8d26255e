import { randomUUID } from 'node:crypto';
import { only, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { mangopayRequests, type RequestKind, type RequestRow } from './mangopay.table';

export async function findRequest({ db }: Context, kind: RequestKind, subjectId: string) {
  const [request] = await db
    .select()
    .from(mangopayRequests)
    .where(and(eq(mangopayRequests.kind, kind), eq(mangopayRequests.subjectId, subjectId)));
  return request;
}

export async function findRequestOf({ db }: Context, remoteId: string) {
  const [request] = await db
    .select()
    .from(mangopayRequests)
    .where(eq(mangopayRequests.remoteId, remoteId));
  return request;
}

export const remoteIdOf = async (ctx: Context, kind: RequestKind, subjectId: string) =>
  (await findRequest(ctx, kind, subjectId))?.remoteId ?? null;

export async function requireRemoteId(ctx: Context, kind: RequestKind, subjectId: string) {
  const remoteId = await remoteIdOf(ctx, kind, subjectId);
  if (!remoteId) throw new Error(`Mangopay has no ${kind} for ${subjectId}.`);
  return remoteId;
}

/** Whoever asks for the same thing gets the same key, until that request is dropped. */
export const openRequest = async ({ db, clock }: Context, kind: RequestKind, subjectId: string) =>
  only(
    await db
      .insert(mangopayRequests)
      .values({ kind, subjectId, idempotencyKey: randomUUID(), createdAt: clock.now() })
      .onConflictDoUpdate({
        target: [mangopayRequests.kind, mangopayRequests.subjectId],
        set: { kind },
      })
      .returning(),
  );

const isSame = ({ kind, subjectId, idempotencyKey }: RequestRow) =>
  and(
    eq(mangopayRequests.kind, kind),
    eq(mangopayRequests.subjectId, subjectId),
    eq(mangopayRequests.idempotencyKey, idempotencyKey),
  );

export async function saveRemoteId({ db }: Context, request: RequestRow, remoteId: string) {
  await db.update(mangopayRequests).set({ remoteId }).where(isSame(request));
}

/** Only for a request that is known to have moved nothing: the next try has a new key. */
export async function dropRequest({ db }: Context, request: RequestRow) {
  await db.delete(mangopayRequests).where(isSame(request));
}
