import { Refusal, type Context } from '@parley/kit';
import { oneTimeCode } from '@parley/schema';
import { codeAtSignIn, limitGuessing } from '../tally/limit-guessing';
import type { UserRow } from '../user/user.table';
import { spendBackupCode } from './backup-codes';
import { findFactor, spendCode } from './second-factor';
import { sendSmsCode } from './sms-code';
import type { SecondFactorRow } from './two-factor.table';

/** The step of signing in that follows a right password. Returns the id of the factor passed. */
export async function requireSecondFactor(
  ctx: Context,
  user: UserRow,
  otp: string | null | undefined,
) {
  const factor = await findFactor(ctx, user.id, 'ENABLED');
  if (!factor) return undefined;

  if (!otp?.trim()) {
    const detail = await offerCode(ctx, user, factor);
    throw new Refusal('OTP_REQUIRED', [{ path: 'otp', code: 'REQUIRED', detail }]);
  }

  const code = oneTimeCode.safeParse(otp).data ?? '';
  const isRight = await limitGuessing(
    ctx,
    codeAtSignIn(ctx, user.id),
    async () => (await spendCode(ctx, factor, code)) || spendBackupCode(ctx, user.id, code),
  );
  if (!isRight) throw new Refusal('OTP_INVALID', [{ path: 'otp', code: 'WRONG_CODE' }]);
  return factor.id;
}

/** Says where the code is. When no SMS can go out, a backup code still lets the user in. */
async function offerCode(ctx: Context, user: UserRow, factor: SecondFactorRow) {
  if (factor.method === 'APP') return 'APP';
  try {
    await sendSmsCode(ctx, user, factor);
    return 'SMS';
  } catch (error) {
    if (error instanceof Refusal) return 'SMS_NOT_SENT';
    throw error;
  }
}
