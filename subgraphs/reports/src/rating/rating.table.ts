import { instant } from '@parley/kit';
import { ratingSkills } from '@parley/schema';
import { integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

export const ratings = reportsSchema.table(
  'ratings',
  {
    reportId: reportReference(),
    /** The side that is rated. */
    subject: text({ enum: ['RESEARCHER', 'ORGANIZATION'] }).notNull(),
    authorId: text().notNull(),
    score: integer().notNull(),
    skills: text({ enum: ratingSkills }).array().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.reportId, table.subject] })],
);

export type RatingRow = typeof ratings.$inferSelect;
export type RatingSubject = RatingRow['subject'];
