import { pgSchema } from 'drizzle-orm/pg-core';

export const reportsSchema = pgSchema('reports');
