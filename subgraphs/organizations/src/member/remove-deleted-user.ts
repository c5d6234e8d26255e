import { defineConsumer } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { assetMembers } from '../asset/asset.table';
import { members } from './member.table';

export const removeDeletedUser = defineConsumer(
  'organizations.removeDeletedUser',
  ['account-deleted'],
  async ({ db }, { subjectId }) => {
    await db.delete(assetMembers).where(eq(assetMembers.userId, subjectId));
    await db.delete(members).where(eq(members.userId, subjectId));
  },
);
