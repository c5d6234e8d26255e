import { emit, randomCode, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { backupCodes } from './two-factor.table';

/** Without the signs that are read as one another on paper. Ten of these make 49 bits. */
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';

const newGroup = () => randomCode(alphabet, 5);

const fingerprintOf = ({ vault }: Context, userId: string, code: string) =>
  vault.fingerprint(`backup-code:${userId}`, code.replace('-', ''));

/** Returns the new codes, which can never be read again. */
export async function replaceBackupCodes(ctx: Context, userId: string) {
  const codes = Array.from({ length: ctx.config.backupCodes }, () => `${newGroup()}-${newGroup()}`);
  await ctx.db.delete(backupCodes).where(eq(backupCodes.userId, userId));
  await ctx.db
    .insert(backupCodes)
    .values(codes.map((code) => ({ userId, fingerprint: fingerprintOf(ctx, userId, code) })));
  return codes;
}

export function spendBackupCode(ctx: Context, userId: string, code: string) {
  return ctx.transaction(async () => {
    const fingerprint = fingerprintOf(ctx, userId, code);
    const spent = await ctx.db
      .delete(backupCodes)
      .where(and(eq(backupCodes.userId, userId), eq(backupCodes.fingerprint, fingerprint)))
      .returning();
    if (spent.length > 0) await emit(ctx, { type: 'backup-code-used', subjectId: userId });
    return spent.length > 0;
  });
}
