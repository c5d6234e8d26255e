import { pgSchema } from 'drizzle-orm/pg-core';

export const kitSchema = pgSchema('kit');
