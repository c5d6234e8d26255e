import type { Context } from '@parley/kit';
import type { Hold } from '@parley/schema';
import { mustAcceptTerms } from '../terms/terms.policy';
import { mustSetUpTwoFactor } from '../two-factor/two-factor.policy';
import type { UserRow } from '../user/user.table';

/** It is worked out on every request, so that it starts and ends at once. A key has no factor. */
export async function holdOn(
  ctx: Context,
  user: UserRow,
  credential: 'SESSION' | 'API_KEY',
): Promise<Hold | null> {
  if (credential === 'SESSION' && (await mustSetUpTwoFactor(ctx, user))) return 'TWO_FACTOR';
  return (await mustAcceptTerms(ctx, user)) ? 'TERMS' : null;
}
