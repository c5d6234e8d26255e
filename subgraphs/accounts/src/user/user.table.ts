import { instant, primaryId } from '@parley/kit';
import { userKinds } from '@parley/schema';
import { text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';

export const users = accountsSchema.table('users', {
  id: primaryId('usr'),
  kind: text({ enum: userKinds }).notNull(),
  username: text().notNull(),
  usernameKey: text().notNull().unique(),
  email: text().notNull(),
  emailKey: text().notNull().unique(),
  passwordHash: text().notNull(),
  createdAt: instant().notNull(),
});

/** What makes two usernames or addresses the same, whatever their case or Unicode form. */
export const loginKey = (login: string) => login.trim().normalize('NFKC').toLowerCase();
