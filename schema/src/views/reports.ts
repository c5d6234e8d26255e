import { boolean, integer, real, text, timestamp } from 'drizzle-orm/pg-core';
import { acceptances, currencies, reportStatuses, severities } from '../vocabulary';
import { amount, id, published } from './published';

/** The imports whose reports exist. Those of any other are hidden from everyone. */
export const finishedImports = published.view('finished_imports', { id: id() }).existing();

/** Every report, drafts included, without its text. */
export const reportFacts = published
  .view('report_facts', {
    id: id(),
    number: integer(),
    programId: id(),
    organizationId: id(),
    /** Null if it was imported. */
    authorId: text(),
    importId: text(),
    status: text({ enum: reportStatuses }).notNull(),
    acceptance: text({ enum: acceptances }).notNull(),
    severity: text({ enum: severities }),
    submittedAt: timestamp({ withTimezone: true }),
    closedAt: timestamp({ withTimezone: true }),
    /** When its present verdict was given. */
    reviewedAt: timestamp({ withTimezone: true }),
    firstAcceptedAt: timestamp({ withTimezone: true }),
    duplicateOfId: text(),
  })
  .existing();

/** What a mail, a chat message or a webhook may say of a report. It is never its text. */
export const reportHeadlines = published
  .view('report_headlines', {
    id: id(),
    title: text().notNull(),
    score: real(),
    cvssVector: text().notNull(),
    vulnerabilityType: text(),
  })
  .existing();

/** The collaborators who have accepted, with their percentages. */
export const reportCollaborators = published
  .view('report_collaborators', { reportId: id(), userId: id(), share: integer().notNull() })
  .existing();

/** Each report's watchers and assignee. They count only while they are on its team. */
export const reportFollowers = published
  .view('report_followers', { reportId: id(), userId: id() })
  .existing();

/** The deferred rewards that are neither paid nor cancelled. */
export const owedRewards = published
  .view('owed_rewards', { reportId: id(), programId: id() })
  .existing();

/**
 * What bug bounties may still have to pay. That is the table's amount for a report in
 * review or awaiting its reward, and the promised amount for a deferred one, which counts as accepted.
 */
export const expectedRewards = published
  .view('expected_rewards', {
    reportId: id(),
    programId: id(),
    organizationId: id(),
    researcherId: id(),
    isAccepted: boolean().notNull(),
    amount: amount().notNull(),
    currency: text({ enum: currencies }).notNull(),
  })
  .existing();

/** Each report that gives its author kudos now, dated by the verdict that earned them. */
export const reportKudos = published
  .view('report_kudos', {
    reportId: id(),
    userId: id(),
    programId: id(),
    kudos: integer().notNull(),
    earnedAt: timestamp({ withTimezone: true }).notNull(),
  })
  .existing();
