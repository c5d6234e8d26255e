import { primaryId } from '@parley/kit';
import { integer, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

/** Each picture gets a new id, and so a new address: a browser never shows the old one for it. */
export const avatars = accountsSchema.table('avatars', {
  id: primaryId('avt'),
  userId: text()
    .notNull()
    .unique()
    .references(() => users.id),
  fileKey: text().notNull(),
  size: integer().notNull(),
});

export const avatarUrl = (id: string) => `/files/avatars/${id}`;
