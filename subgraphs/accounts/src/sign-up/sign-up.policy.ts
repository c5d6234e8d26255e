import { Refusal, type Context } from '@parley/kit';
import { readSettings } from '../platform/read-settings';

export async function requireOpen(
  ctx: Context,
  door: 'isResearcherSignUpOpen' | 'isOrganizationSignUpOpen',
) {
  if (!(await readSettings(ctx))[door]) throw new Refusal('SIGN_UP_CLOSED');
}
