import { days, defineChore, defineConsumer, later } from '@parley/kit';
import { and, eq, isNull, lt } from 'drizzle-orm';
import { vpnConfigurations } from './vpn.table';

const { userId, revokedAt, expiresAt } = vpnConfigurations;

/** Leaves only what the revocation list needs: serial numbers and dates. */
export const eraseVpnConfigurations = defineConsumer(
  'accounts.eraseVpnConfigurations',
  ['account-deleted'],
  ({ db, transaction }, { subjectId, occurredAt }) =>
    transaction(async () => {
      const isTheirs = eq(userId, subjectId);
      const isUnrevoked = and(isTheirs, isNull(revokedAt));
      await db.update(vpnConfigurations).set({ revokedAt: occurredAt }).where(isUnrevoked);
      await db.update(vpnConfigurations).set({ userId: null, label: '' }).where(isTheirs);
    }),
);

export const forgetExpiredConfigurations = defineChore(
  'accounts.forgetExpiredVpnConfigurations',
  async ({ db, clock }) => {
    await db.delete(vpnConfigurations).where(lt(expiresAt, later(clock.now(), -days(90))));
  },
);
