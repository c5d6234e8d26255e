import {
  childrenOf,
  isSubmitted,
  ofItsPrograms,
  ownReports,
  personAt,
  programAt,
  section,
  type Context,
} from '@parley/kit';
import {
  and,
  eq,
  exists,
  inArray,
  isNotNull,
  isNull,
  ne,
  notInArray,
  or,
  type Column,
  type SQL,
} from 'drizzle-orm';
import { attachments } from './attachment/attachment.table';
import { clocks, responseTargets } from './clock/clock.table';
import { collaborators } from './collaborator/collaborator.table';
import { commentRevisions, comments } from './comment/comment.table';
import { disclosureVersions } from './disclosure/disclosure.table';
import { origins } from './import/import.table';
import { labels, reportLabels } from './inbox/label/label.table';
import { savedReplies } from './inbox/reply/saved-reply.table';
import { savedViews } from './inbox/view/report-view.table';
import { bans, intakeLimits } from './intake/intake.table';
import { mediations } from './mediation/mediation.table';
import { ratings, type RatingSubject } from './rating/rating.table';
import { receipts } from './receipt/receipt.table';
import { reports } from './report/report.table';
import { deferredRewards } from './reward/deferred-reward.table';
import { internalEntryTypes, timelineEntries } from './timeline/timeline.table';
import { watchers } from './watcher/watcher.table';

const isSubmittedToIt = (_ctx: Context, id: string) =>
  and(eq(reports.organizationId, id), isSubmitted(reports));
const isTheirs = (ctx: Context) => ownReports(ctx, reports);

const ofItsReports = childrenOf(reports, isSubmittedToIt);
const ofTheirReports = childrenOf(reports, isTheirs);

/** For what both sides of a report see of it, with a further condition for a side that sees less. */
const onReports = (reportId: Column, only: Narrowing = {}) => ({
  ORGANIZATION: (ctx: Context, id: string) =>
    and(ofItsReports(reportId)(ctx, id), only.team?.(ctx)),
  USER: (ctx: Context, id: string) =>
    and(ofTheirReports(reportId)(ctx, id), only.researcher?.(ctx)),
});
type Narrowing = Partial<Record<'team' | 'researcher', (ctx: Context) => SQL | undefined>>;

const readComments = onReports(comments.reportId, {
  researcher: () => eq(comments.isInternal, false),
});

const isOfOpenComment = ({ db }: Context) =>
  exists(
    db
      .select({ id: comments.id })
      .from(comments)
      .where(and(eq(comments.id, attachments.commentId), eq(comments.isInternal, false))),
  );

/** A side reads no rating until it has given its own. */
const hasRated =
  (subject: RatingSubject) =>
  ({ db }: Context) =>
    inArray(
      ratings.reportId,
      db.select({ id: ratings.reportId }).from(ratings).where(eq(ratings.subject, subject)),
    );

const reportFields = [
  'id number programVersionId title scopeUrl abstract poc remediation cvssVector severity score',
  'vulnerabilityType cweId status acceptance rewardStatus isBlocked blockReason createdAt',
  'submittedAt firstResponseAt informationRequestedAt reviewedAt firstAcceptedAt closedAt updatedAt',
] as const;

export const sections = [
  section('reports.jsonl', reports, {
    of: { ORGANIZATION: isSubmittedToIt },
    fields: [...reportFields, 'alias duplicateOfId duplicateReference duplicateReferenceDate'],
    derived: {
      program: programAt('programId'),
      author: personAt('authorId'),
      assignee: personAt('assigneeId'),
    },
    isBulky: true,
  }),
  section('reports.jsonl', reports, {
    of: { USER: isTheirs },
    fields: [...reportFields],
    derived: { program: programAt('programId'), author: personAt('authorId') },
    isBulky: true,
  }),
  section('report-origins.jsonl', origins, {
    of: { ORGANIZATION: ofItsReports(origins.reportId) },
    fields: ['reportId sourceId reference authorName duplicateOf otherValues'],
    isBulky: true,
  }),
  section('comments.jsonl', comments, {
    of: readComments,
    fields: ['id reportId body isInternal createdAt editedAt'],
    derived: { author: personAt('authorId') },
    isBulky: true,
  }),
  section('comment-revisions.jsonl', commentRevisions, {
    of: {
      ORGANIZATION: childrenOf(comments, readComments.ORGANIZATION)(commentRevisions.commentId),
      USER: childrenOf(comments, readComments.USER)(commentRevisions.commentId),
    },
    fields: ['commentId body createdAt'],
    isBulky: true,
  }),
  section('timeline.jsonl', timelineEntries, {
    of: onReports(timelineEntries.reportId, {
      researcher: () => notInArray(timelineEntries.type, internalEntryTypes),
    }),
    fields: [
      'id reportId type acceptance reason commentId mediationId alias cvssVector',
      'previousCvssVector amount currency createdAt',
    ],
    derived: { actor: personAt('actorId'), user: personAt('userId') },
    order: ['reportId', 'position'],
  }),
  section('attachments.jsonl', attachments, {
    of: onReports(attachments.reportId, {
      team: () => or(ne(attachments.kind, 'COMMENT'), isNotNull(attachments.commentId)),
      researcher: (ctx) => or(ne(attachments.kind, 'COMMENT'), isOfOpenComment(ctx)),
    }),
    fields: ['id reportId commentId kind name size contentType createdAt'],
    file: (attachment) => attachment,
  }),
  section('collaborators.jsonl', collaborators, {
    of: onReports(collaborators.reportId, { team: () => eq(collaborators.status, 'ACCEPTED') }),
    fields: ['reportId share status wantsCredit createdAt'],
    derived: { researcher: personAt('userId') },
  }),
  section('clocks.jsonl', clocks, {
    of: onReports(clocks.reportId),
    fields: ['reportId stage startedAt pausedAt dueAt stoppedAt isDone'],
  }),
  section('receipts.jsonl', receipts, {
    of: onReports(receipts.reportId),
    fields: ['reportId signed content'],
    isBulky: true,
  }),
  section('ratings.jsonl', ratings, {
    of: onReports(ratings.reportId, {
      team: hasRated('RESEARCHER'),
      researcher: hasRated('ORGANIZATION'),
    }),
    fields: ['reportId subject score skills createdAt'],
    derived: { author: personAt('authorId') },
  }),
  section('mediations.jsonl', mediations, {
    of: onReports(mediations.reportId),
    fields: ['id reportId subject context side outcome createdAt endsAt resolvedAt'],
    derived: { requester: personAt('requesterId') },
  }),
  section('disclosure-versions.jsonl', disclosureVersions, {
    of: onReports(disclosureVersions.reportId),
    fields: [
      'id reportId number disclosureId status side proposedAt content credit creditName',
      'creditsCollaborators publishOn publicFrom reason',
    ],
    derived: { proposer: personAt('proposerId') },
    isBulky: true,
  }),
  section('deferred-rewards.jsonl', deferredRewards, {
    of: onReports(deferredRewards.reportId),
    fields: ['id reportId amount currency status deferredAt'],
  }),
  section('watchers.jsonl', watchers, {
    of: { ORGANIZATION: ofItsReports(watchers.reportId) },
    fields: ['reportId'],
    derived: { user: personAt('userId') },
  }),
  section('labels.jsonl', labels, {
    of: { ORGANIZATION: labels.organizationId },
    fields: ['id name'],
  }),
  section('report-labels.jsonl', reportLabels, {
    of: { ORGANIZATION: ofItsReports(reportLabels.reportId) },
    fields: ['reportId labelId'],
  }),
  section('saved-replies.jsonl', savedReplies, {
    of: { ORGANIZATION: savedReplies.organizationId },
    fields: ['id name body'],
    isBulky: true,
  }),
  section('saved-views.jsonl', savedViews, {
    of: {
      ORGANIZATION: (_ctx, id) =>
        and(eq(savedViews.organizationId, id), isNull(savedViews.ownerId)),
      USER: savedViews.ownerId,
    },
    fields: ['id organizationId name query'],
  }),
  section('response-targets.jsonl', responseTargets, {
    of: { ORGANIZATION: ofItsPrograms(responseTargets.programId) },
    fields: [
      'programId firstResponseDays reviewDays rewardDays criticalFixDays highFixDays mediumFixDays',
      'lowFixDays countsBusinessDays timeZone',
    ],
  }),
  section('intake-limits.jsonl', intakeLimits, {
    of: { ORGANIZATION: ofItsPrograms(intakeLimits.programId) },
    fields: ['programId openReports openReportsWithoutValid'],
  }),
  section('bans.jsonl', bans, {
    of: { ORGANIZATION: ofItsPrograms(bans.programId), USER: bans.userId },
    fields: ['id programId reason createdAt endsAt'],
    derived: { researcher: personAt('userId') },
  }),
];
