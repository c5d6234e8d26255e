// What a receiver is posted. Integrators rely on these fields: add, never rename.

import { only, siteUrl, type Context, type RecordedEvent } from '@parley/kit';
import { webhookTestType } from '@parley/schema';
import {
  paymentFacts,
  programFacts,
  reportFacts,
  reportHeadlines,
  userFacts,
} from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { assets } from '../../asset/asset.table';
import { organizations } from '../../organization/organization.table';
import type { WebhookRow } from '../webhook.table';

const envelope = (type: string, timestamp: Date, data: object) =>
  JSON.stringify({ type, timestamp, data });

export async function bodyOfEvent(ctx: Context, event: RecordedEvent, assetId: string) {
  const { id, type, subjectId: reportId, occurredAt, payload } = event;
  return envelope(type, occurredAt, {
    event: { id, cursor: id },
    ...(await reportAndProgram(ctx, reportId)),
    ...(await assetAndOrganization(ctx, assetId)),
    comment: 'commentId' in payload ? { id: payload.commentId } : undefined,
    reward: type === 'report-rewarded' ? await rewardOf(ctx, reportId) : undefined,
  });
}

export async function bodyOfTest(ctx: Context, { assetId }: WebhookRow) {
  return envelope(webhookTestType, ctx.clock.now(), await assetAndOrganization(ctx, assetId));
}

async function reportAndProgram({ db, config }: Context, id: string) {
  const rows = await db
    .select({
      report: {
        id: reportFacts.id,
        number: reportFacts.number,
        title: reportHeadlines.title,
        status: reportFacts.status,
        acceptance: reportFacts.acceptance,
        severity: reportFacts.severity,
        score: reportHeadlines.score,
        cvssVector: reportHeadlines.cvssVector,
      },
      author: { id: userFacts.id, username: userFacts.username },
      program: { id: programFacts.id, name: programFacts.name, type: programFacts.type },
    })
    .from(reportFacts)
    .innerJoin(reportHeadlines, eq(reportHeadlines.id, reportFacts.id))
    .leftJoin(userFacts, eq(userFacts.id, reportFacts.authorId))
    .innerJoin(programFacts, eq(programFacts.id, reportFacts.programId))
    .where(eq(reportFacts.id, id));
  const { report, author, program } = only(rows);
  return { report: { ...report, url: siteUrl(config, `/reports/${id}`), author }, program };
}

async function assetAndOrganization({ db }: Context, assetId: string) {
  const rows = await db
    .select({
      asset: { id: assets.id, title: assets.title },
      organization: { id: organizations.id, name: organizations.name },
    })
    .from(assets)
    .innerJoin(organizations, eq(organizations.id, assets.organizationId))
    .where(eq(assets.id, assetId));
  return only(rows);
}

async function rewardOf({ db }: Context, reportId: string) {
  const [reward] = await db
    .select({ amount: paymentFacts.amount, currency: paymentFacts.currency })
    .from(paymentFacts)
    .where(and(eq(paymentFacts.reportId, reportId), eq(paymentFacts.kind, 'REWARD')));
  return reward;
}
