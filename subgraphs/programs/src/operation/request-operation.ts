import {
  check,
  emit,
  found,
  organizationsWith,
  Refusal,
  requirePermission,
  viewerId,
  type Context,
} from '@parley/kit';
import { operationAnswerRules, operationRequestRules, type OperationKind } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import { operationRequests, type OperationRequestRow } from './operation.table';

export const visibleRequests = (ctx: Context) =>
  inArray(operationRequests.organizationId, organizationsWith(ctx, 'program:create'));

export function requestOperation(
  ctx: Context,
  organizationId: string,
  input: { kind: OperationKind; message: string },
) {
  return ctx.transaction(async () => {
    await requirePermission(ctx, organizationId, 'program:create');
    const sender = { organizationId, requesterId: viewerId(ctx), requestedAt: ctx.clock.now() };
    const [request] = await ctx.db
      .insert(operationRequests)
      .values({ ...check(operationRequestRules, input), ...sender, status: 'PENDING' })
      .onConflictDoNothing()
      .returning();
    if (!request) throw new Refusal('OPERATION_REQUEST_PENDING');
    await emit(ctx, { type: 'operation-request-sent', subjectId: request.id, organizationId });
    return request;
  });
}

const events = {
  ACCEPTED: 'operation-request-accepted',
  DECLINED: 'operation-request-declined',
  WITHDRAWN: 'operation-request-withdrawn',
} as const;

function closeRequest(
  ctx: Context,
  id: string,
  status: keyof typeof events,
  answer: OperationRequestRow['answer'],
) {
  return ctx.transaction(async () => {
    const isIt = eq(operationRequests.id, id);
    const request = found(
      await ctx.db
        .select()
        .from(operationRequests)
        .where(and(isIt, visibleRequests(ctx)))
        .for('update'),
    );
    if (request.status !== 'PENDING') throw new Refusal('ALREADY_HANDLED');

    const outcome = { status, answer, closedAt: ctx.clock.now() };
    await ctx.db.update(operationRequests).set(outcome).where(isIt);
    await emit(ctx, {
      type: events[status],
      subjectId: id,
      organizationId: request.organizationId,
      userId: request.requesterId,
    });
    return { ...request, ...outcome };
  });
}

export const withdrawRequest = (ctx: Context, id: string) =>
  closeRequest(ctx, id, 'WITHDRAWN', null);

/** For the admins, whom its resolvers alone let through. */
export const answerRequest = (
  ctx: Context,
  id: string,
  status: 'ACCEPTED' | 'DECLINED',
  answer: string,
) => closeRequest(ctx, id, status, check(operationAnswerRules, { answer }).answer);
