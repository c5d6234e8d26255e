import type { Context } from '@parley/kit';
import { apiScopes, type Identity } from '@parley/schema';
import { and, eq, gt } from 'drizzle-orm';
import { sessions, type SessionRow } from './session.table';
import { digest } from './token';

export async function authenticate({ db, clock }: Context, { token }: { token: string }) {
  const [session] = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.tokenHash, digest(token)), gt(sessions.expiresAt, clock.now())));
  return session ? identityOf(session) : null;
}

export function identityOf(session: SessionRow): Identity {
  return {
    userId: session.userId,
    credential: { kind: 'SESSION', id: session.id },
    scopes: [...apiScopes],
    passwordConfirmedAt: session.passwordConfirmedAt.toISOString(),
  };
}
