import { instant, primaryId, safeInt } from '@parley/kit';
import { acceptances, currencies } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { comments } from '../comment/comment.table';
import { mediations } from '../mediation/mediation.table';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const timelineEntryTypes = [
  'SUBMITTED',
  'COMMENTED',
  'NOTED',
  'REVIEW_STARTED',
  'ACCEPTED',
  'REJECTED',
  'REOPENED',
  'RESET',
  'REWARDED',
  'REWARD_SKIPPED',
  'REWARD_DEFERRED',
  'REWARD_CANCELLED',
  'REWARD_REVERSED',
  'BONUS_PAID',
  'CVSS_CHANGED',
  'FIX_ANNOUNCED',
  'DOUBLE_CHECK_REQUESTED',
  'DOUBLE_CHECK_CONFIRMED',
  'DOUBLE_CHECK_REFUTED',
  'DOUBLE_CHECK_CANCELLED',
  'FIXED',
  'CLOSED',
  'MEDIATION_REQUESTED',
  'MEDIATION_RESOLVED',
  'RENAMED',
  'ASSIGNED',
  'UNASSIGNED',
  'BLOCKED',
  'UNBLOCKED',
  'ORGANIZATION_RATED',
  'RESEARCHER_RATED',
  'COLLABORATOR_JOINED',
  'COLLABORATOR_LEFT',
  'VIDEO_ADDED',
  'VIDEO_DELETED',
  'INFORMATION_REQUESTED',
  'INFORMATION_REQUEST_CANCELLED',
  'LEFT_UNANSWERED',
  'WITHDRAWN',
  'DISCLOSURE_PROPOSED',
  'DISCLOSURE_AGREED',
  'DISCLOSURE_DECLINED',
  'DISCLOSURE_WITHDRAWN',
  'DISCLOSURE_PUBLISHED',
  'DISCLOSURE_TAKEN_DOWN',
] as const;
export type TimelineEntryType = (typeof timelineEntryTypes)[number];

/** The entries that researchers never see. */
export const internalEntryTypes: TimelineEntryType[] = [
  'NOTED',
  'RENAMED',
  'ASSIGNED',
  'UNASSIGNED',
  'FIX_ANNOUNCED',
];

export const timelineEntries = reportsSchema.table(
  'timeline_entries',
  {
    id: primaryId('tle'),
    reportId: reportReference(),
    type: text({ enum: timelineEntryTypes }).notNull(),
    /** Null for what Parley did by itself. */
    actorId: text(),
    acceptance: text({ enum: acceptances }),
    reason: text(),
    commentId: text().references(() => comments.id),
    mediationId: text().references(() => mediations.id),
    /** The assignee or collaborator that it is about. */
    userId: text(),
    alias: text(),
    cvssVector: text(),
    previousCvssVector: text(),
    /** The payment that was reversed. */
    paymentId: text(),
    amount: safeInt(),
    currency: text({ enum: currencies }),
    createdAt: instant().notNull(),
    /** Entries are written with their report locked, so this is their true order. */
    position: safeInt().generatedAlwaysAsIdentity(),
  },
  (table) => [index().on(table.reportId, table.position)],
);

export type TimelineEntryRow = typeof timelineEntries.$inferSelect;
