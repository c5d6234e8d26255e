import { hours, later, type Context } from '@parley/kit';
import type { z } from 'zod';
import { storedAnswer, tagged } from './answers';
import {
  callMangopay,
  describeAnswer,
  isSuccess,
  MangopayError,
  parseAnswer,
  problemOf,
  read,
  readAll,
  type Answer,
} from './client';
import type { RequestKind, RequestRow } from './mangopay.table';
import { dropRequest, openRequest, saveRemoteId } from './requests';

/** Mangopay has refused a request, and created nothing. */
export class Rejection extends MangopayError {}

export interface Creation<Created> {
  path: string;
  body: object;
  schema: z.ZodType<Created>;
  /** Where it is read once it exists, before its id. What is asked for only once needs none. */
  home?: string;
  /** Gives the id of what has this tag, among what was created since then. */
  search?: (tag: string, since: Date) => Promise<string | undefined>;
}

/** Mangopay keeps a key for 24 hours. The rest allows for the two clocks to differ. */
const keyLifetime = hours(23);
const movingMoney: RequestKind[] = ['TRANSFER', 'REFUND', 'PAYOUT'];

const tagOf = ({ subjectId, idempotencyKey }: RequestRow) => `${subjectId} ${idempotencyKey}`;
const isRefusal = ({ status }: Answer) => [400, 403, 404, 422].includes(status);

export const searchList = async (
  ctx: Context,
  path: string,
  tag: string,
  filter: Record<string, string> = {},
) =>
  (await readAll(ctx, path, tagged, { ...filter, Sort: 'CreationDate:ASC' })).find(
    ({ Tag }) => Tag === tag,
  )?.Id;

/** Creates what a request is for, or gives what it has already created, however often it is called. */
export async function createOnce<Created extends { Id?: string }>(
  ctx: Context,
  request: RequestRow,
  creation: Creation<Created>,
) {
  const { home, schema } = creation;
  const readBack = (id: string) => read(ctx, `${home}/${id}`, schema);
  const search = async () => creation.search?.(tagOf(request), later(request.createdAt, -hours(1)));
  async function keep(created: Created) {
    if (created.Id) await saveRemoteId(ctx, request, created.Id);
    return created;
  }

  if (request.remoteId && home) return readBack(request.remoteId);
  const mayBeForgotten = ctx.clock.now() > later(request.createdAt, keyLifetime);
  const earlier = mayBeForgotten && (await search());
  if (earlier) return keep(await readBack(earlier));

  // The key stays the same even now: if Mangopay does remember it, it still bars a second one.
  const { answer, isStored } = await post(ctx, request, creation);
  if (isSuccess(answer)) {
    const created = await keep(parseAnswer(answer, schema));
    return isStored && home && created.Id ? readBack(created.Id) : created;
  }
  if (isRefusal(answer)) throw new Rejection(describeAnswer(answer));

  // The key is spent on an error. After one of Mangopay's own, money may have moved all the same.
  if (isStored) {
    const isUnclear = answer.status >= 500;
    const made = isUnclear && (await search());
    if (made) return keep(await readBack(made));
    if (!isUnclear || !movingMoney.includes(request.kind)) await dropRequest(ctx, request);
  }
  throw new MangopayError(describeAnswer(answer));
}

/** A repeat is refused, so what counts is the answer that the key got first. */
async function post(ctx: Context, request: RequestRow, { path, body }: Creation<unknown>) {
  const { idempotencyKey } = request;
  const sent = { ...body, Tag: tagOf(request) };
  const answer = await callMangopay(ctx, path, { method: 'POST', body: sent, idempotencyKey });
  if (answer.status !== 409 && !isRefusal(answer)) return { answer, isStored: false };

  const stored = await callMangopay(ctx, `/responses/${idempotencyKey}`, { method: 'GET' });
  if (problemOf(stored).Type === 'correlationid_not_found') return { answer, isStored: false };
  const { StatusCode: status, Resource } = parseAnswer(stored, storedAnswer);
  return { answer: { call: answer.call, status, body: Resource }, isStored: true };
}

/** For what can be asked for again, under a new key, after Mangopay has refused it. */
export const createOrDrop = <Created extends { Id?: string }>(
  ctx: Context,
  request: RequestRow,
  creation: Creation<Created>,
) =>
  createOnce(ctx, request, creation).catch(async (error: unknown) => {
    if (error instanceof Rejection) await dropRequest(ctx, request);
    throw error;
  });

export const create = async <Created extends { Id?: string }>(
  ctx: Context,
  kind: RequestKind,
  subjectId: string,
  creation: Creation<Created>,
) => createOrDrop(ctx, await openRequest(ctx, kind, subjectId), creation);
