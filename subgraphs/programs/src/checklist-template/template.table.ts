import { instant, primaryId } from '@parley/kit';
import { integer, text } from 'drizzle-orm/pg-core';
import { programsSchema } from '../programs.schema';

export const templates = programsSchema.table('checklist_templates', {
  id: primaryId('ckt'),
  title: text().notNull(),
  description: text().notNull(),
  /** As `readOutline` reads it. */
  outline: text().notNull(),
  revision: integer().notNull().default(1),
  /** It is no longer offered. Programs that have chosen it keep it. */
  retiredAt: instant(),
});

export type TemplateRow = typeof templates.$inferSelect;

/** The template that a migration gives every installation. */
export const wstgTemplateId = 'ckt_wstg';
