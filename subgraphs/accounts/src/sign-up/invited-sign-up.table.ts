import { text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';

/** The invitations that have made an account. Each makes one at most, even if sign-ups race. */
export const invitedSignUps = accountsSchema.table('invited_sign_ups', {
  invitationId: text().primaryKey(),
});
