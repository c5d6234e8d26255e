import { pgSchema } from 'drizzle-orm/pg-core';

export const vocSchema = pgSchema('voc');
