import { days, defineChore, defineConsumer, later } from '@parley/kit';
import { limits } from '@parley/schema';
import { eq, lt } from 'drizzle-orm';
import { connections } from './connection.table';

export const forgetOldConnections = defineChore(
  'programs.forgetOldConnections',
  async ({ db, clock }) => {
    await db
      .delete(connections)
      .where(lt(connections.startedAt, later(clock.now(), -days(limits.vpnActivityDays))));
  },
);

export const eraseConnections = defineConsumer(
  'programs.eraseConnections',
  ['account-deleted'],
  async ({ db }, { subjectId }) => {
    await db.delete(connections).where(eq(connections.researcherId, subjectId));
  },
);
