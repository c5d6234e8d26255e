import { badInput, check, only, Refusal, type Context } from '@parley/kit';
import { flagSettingRules, isFlagKey, loginKey } from '@parley/schema';
import { inArray } from 'drizzle-orm';
import type * as z from 'zod/mini';
import { users } from '../user/user.table';
import { flagSettings } from './flag.table';

export async function setFlag(ctx: Context, key: string, input: z.input<typeof flagSettingRules>) {
  if (!isFlagKey(key)) throw new Refusal('NOT_FOUND');
  const { usernames, ...setting } = check(flagSettingRules, input);
  const change = { ...setting, userIds: await idsOf(ctx, usernames) };

  return only(
    await ctx.db
      .insert(flagSettings)
      .values({ key, ...change })
      .onConflictDoUpdate({ target: flagSettings.key, set: change })
      .returning(),
  );
}

async function idsOf({ db }: Context, usernames: string[]) {
  const known = await db
    .select({ id: users.id, key: users.usernameKey })
    .from(users)
    .where(inArray(users.usernameKey, usernames.map(loginKey)));
  const unknown = usernames.find((name) => !known.some(({ key }) => key === loginKey(name)));
  if (unknown) throw badInput({ path: 'usernames', code: 'UNKNOWN_USERNAME', detail: unknown });
  return known.map(({ id }) => id);
}
