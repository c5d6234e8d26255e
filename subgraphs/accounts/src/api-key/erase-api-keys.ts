import { defineConsumer } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { apiKeys } from './api-key.table';

export const eraseApiKeys = defineConsumer(
  'accounts.eraseApiKeys',
  ['account-deleted'],
  async ({ db }, { subjectId }) => {
    await db.delete(apiKeys).where(eq(apiKeys.userId, subjectId));
  },
);
