import { instant, primaryId } from '@parley/kit';
import { index, text, unique } from 'drizzle-orm/pg-core';
import { programs } from '../program/program.table';
import { programsSchema } from '../programs.schema';

export const invitations = programsSchema.table(
  'invitations',
  {
    id: primaryId('inv'),
    programId: text()
      .notNull()
      .references(() => programs.id),
    researcherId: text().notNull(),
    status: text({ enum: ['AWAITING', 'ACCEPTED'] }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.programId, table.researcherId), index().on(table.researcherId)],
);
