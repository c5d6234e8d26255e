import { instant, primaryId, safeInt } from '@parley/kit';
import { currencies, programStates, programTypes } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { programsSchema } from '../programs.schema';

export const programs = programsSchema.table(
  'programs',
  {
    id: primaryId('prg'),
    organizationId: text().notNull(),
    assetId: text().notNull(),
    name: text().notNull(),
    type: text({ enum: programTypes }).notNull(),
    state: text({ enum: programStates }).notNull(),
    currency: text({ enum: currencies }).notNull(),
    description: text().notNull(),
    targets: text().array().notNull(),
    outOfScopeTargets: text().array().notNull(),
    lowReward: safeInt(),
    mediumReward: safeInt(),
    highReward: safeInt(),
    criticalReward: safeInt(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.organizationId), index().on(table.assetId)],
);

export type ProgramRow = typeof programs.$inferSelect;
