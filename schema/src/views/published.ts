import { bigint, pgSchema, text } from 'drizzle-orm/pg-core';
import { roles } from '../roles';

export const published = pgSchema('published');

export const id = () => text().notNull();
export const role = () => text({ enum: roles }).notNull();
export const amount = () => bigint({ mode: 'number' });
