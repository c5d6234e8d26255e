import { defineConsumer } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { flagSettings } from './flag.table';

export const unlistDeletedUser = defineConsumer(
  'accounts.unlistDeletedUser',
  ['account-deleted'],
  async ({ db }, { subjectId }) => {
    await db
      .update(flagSettings)
      .set({ userIds: sql`array_remove(${flagSettings.userIds}, ${subjectId})` });
  },
);
