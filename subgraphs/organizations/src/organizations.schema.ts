import { pgSchema } from 'drizzle-orm/pg-core';

export const organizationsSchema = pgSchema('organizations');
