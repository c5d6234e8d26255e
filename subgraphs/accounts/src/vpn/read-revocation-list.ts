import { days, later, Refusal, type Context } from '@parley/kit';
import { and, eq, gt, isNotNull, or } from 'drizzle-orm';
import { digest } from '../token';
import { users } from '../user/user.table';
import { openAuthority } from './authority';
import { signRevocationList, type Revocation } from './certificates';
import { vpnAuthority, vpnConfigurations, vpnRevocationList } from './vpn.table';

/** Anyone may ask, so a list is signed again only when its entries change, or after a day. */
export async function readRevocationList(ctx: Context) {
  const { current } = await compareWithSigned(ctx);
  if (current) return current;
  if ((await ctx.db.$count(vpnAuthority)) === 0) throw new Refusal('NOT_FOUND');

  return ctx.transaction(async () => {
    // Opening it takes its lock, so of those who waited here only the first signs.
    const authority = await openAuthority(ctx);
    const { current, revocations, ...next } = await compareWithSigned(ctx);
    if (current) return current;

    const now = ctx.clock.now();
    const pem = await signRevocationList(authority, { revocations, number: next.number, now });
    const signed = { ...next, pem, signedAt: now };
    await ctx.db
      .insert(vpnRevocationList)
      .values(signed)
      .onConflictDoUpdate({ target: vpnRevocationList.id, set: signed });
    return pem;
  });
}

/** What the next list would hold and, if it holds the same and is recent, the one already signed. */
async function compareWithSigned(ctx: Context) {
  const revocations = await listRevocations(ctx);
  const entriesDigest = digest(JSON.stringify(revocations));
  const [signed] = await ctx.db.select().from(vpnRevocationList);
  const isCurrent =
    signed?.entriesDigest === entriesDigest && later(signed.signedAt, days(1)) > ctx.clock.now();
  const number = (signed?.number ?? 0) + 1;
  return { current: isCurrent ? signed.pem : undefined, revocations, entriesDigest, number };
}

/** An account's state is read here, so that its certificates stop and start again along with it. */
async function listRevocations({ db, clock }: Context): Promise<Revocation[]> {
  const { serialNumber, revokedAt, expiresAt, userId } = vpnConfigurations;
  const { suspendedAt, deletedAt } = users;
  const rows = await db
    .select({ serialNumber, revokedAt, deletedAt, suspendedAt })
    .from(vpnConfigurations)
    .leftJoin(users, eq(users.id, userId))
    .where(
      and(
        // A server whose clock is slow takes a certificate for a while after it has expired.
        gt(expiresAt, later(clock.now(), -days(1))),
        or(isNotNull(revokedAt), isNotNull(deletedAt), isNotNull(suspendedAt)),
      ),
    )
    .orderBy(serialNumber);

  return rows.flatMap((row) => {
    const endedAt = row.revokedAt ?? row.deletedAt;
    const since = endedAt ?? row.suspendedAt;
    return since ? { serialNumber: row.serialNumber, since, isFinal: endedAt !== null } : [];
  });
}
