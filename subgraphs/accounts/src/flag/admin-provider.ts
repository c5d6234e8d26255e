import {
  StandardResolutionReasons as reasons,
  TypeMismatchError,
  type Provider,
} from '@openfeature/server-sdk';
import type { Database } from '@parley/kit';
import { isFlagKey, loginKey } from '@parley/schema';
import { and, eq, sql } from 'drizzle-orm';
import { users } from '../user/user.table';
import { flagContextSchema } from './flag-context';
import { flagSettings } from './flag.table';

const refuseOtherType = () => Promise.reject(new TypeMismatchError('Every flag is a boolean.'));

/** An OpenFeature provider over what the admins have set in the console. */
export const adminProvider = (db: Database['db']): Provider => ({
  runsOn: 'server',
  metadata: { name: 'Parley admins' },

  async resolveBooleanEvaluation(key, defaultValue, context) {
    const { targetingKey, workspaces = [] } = flagContextSchema.parse(context);
    const isListedUser = and(
      eq(users.usernameKey, loginKey(targetingKey)),
      sql`${users.id} = any(${flagSettings.userIds})`,
    );
    const [setting] = isFlagKey(key)
      ? await db
          .select({
            state: flagSettings.state,
            organizationNames: flagSettings.organizationNames,
            listedUserId: users.id,
          })
          .from(flagSettings)
          .leftJoin(users, isListedUser)
          .where(eq(flagSettings.key, key))
      : [];

    if (!setting) return { value: defaultValue, reason: reasons.DEFAULT };
    const { state, organizationNames, listedUserId } = setting;
    if (state !== 'LISTED') return { value: state === 'ON', reason: reasons.STATIC };

    const listed = new Set(organizationNames.map(loginKey));
    const value = listedUserId !== null || workspaces.some((name) => listed.has(loginKey(name)));
    return { value, reason: value ? reasons.TARGETING_MATCH : reasons.DEFAULT };
  },

  resolveStringEvaluation: refuseOtherType,
  resolveNumberEvaluation: refuseOtherType,
  resolveObjectEvaluation: refuseOtherType,
});
