import { instant, primaryId } from '@parley/kit';
import {
  disclosureCredits,
  type Currency,
  type DisclosureOutcome,
  type Ecosystem,
  type VersionRange,
} from '@parley/schema';
import { isNotNull, sql } from 'drizzle-orm';
import { boolean, date, index, integer, jsonb, text, unique } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

/** What a version says, copied when it is proposed. What it doesn't show is never copied. */
export interface FrozenContent {
  title: string;
  text: string;
  summary: string;
  programName: string;
  organizationName: string;
  outcome: DisclosureOutcome;
  cvssVector: string | null;
  cweId: number | null;
  reward: { amount: number; currency: Currency } | null;
  cveId: string | null;
  product: string | null;
  ecosystem: Ecosystem | null;
  ranges: VersionRange[];
}

export const disclosureSides = ['AUTHOR', 'TEAM'] as const;

export const versionStatuses = [
  'PROPOSED',
  'AGREED',
  'SUPERSEDED',
  'DECLINED',
  'WITHDRAWN',
  'LAPSED',
  'TAKEN_DOWN',
] as const;

export const disclosureVersions = reportsSchema.table(
  'disclosure_versions',
  {
    id: primaryId('dsv'),
    reportId: reportReference(),
    number: integer().notNull(),
    /** The public id, which all the versions of a report share. */
    disclosureId: text().notNull(),
    programId: text().notNull(),
    status: text({ enum: versionStatuses }).notNull(),
    side: text({ enum: disclosureSides }).notNull(),
    proposerId: text().notNull(),
    proposedAt: instant().notNull(),
    content: jsonb().$type<FrozenContent>().notNull(),
    credit: text({ enum: disclosureCredits }).notNull(),
    creditName: text(),
    /** Null for an anonymous credit, so that no public query can join on it. */
    creditedAuthorId: text(),
    creditsCollaborators: boolean().notNull(),
    /** Those who had asked to be named when it was agreed. Null until then. */
    creditedCollaboratorIds: text().array(),
    /** Null for "once it is agreed". */
    publishOn: date(),
    /** Set by the agreement, and cleared if that is undone before this time. */
    publicFrom: instant(),
    isAnnounced: boolean().notNull().default(false),
    /** Why it was declined or taken down. */
    reason: text(),
  },
  (table) => [
    unique().on(table.reportId, table.number),
    index().on(table.disclosureId),
    index().on(table.programId, table.publicFrom).where(isNotNull(table.publicFrom)),
    index().on(table.creditedAuthorId),
    index()
      .on(table.publicFrom)
      .where(sql`status = 'AGREED' and not is_announced`),
  ],
);

export type VersionRow = typeof disclosureVersions.$inferSelect;
