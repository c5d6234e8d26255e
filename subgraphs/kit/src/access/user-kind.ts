import type { UserKind } from '@parley/schema';
import { userFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import { viewerId, type Context } from '../context';
import { loader } from '../graphql/loader';
import { Rule, type ScopeNeed } from './rule';

const loadUserFacts = loader(({ db }, ids) =>
  db.select().from(userFacts).where(inArray(userFacts.id, ids)),
);

export const viewerKind = async (ctx: Context) => (await loadUserFacts(ctx, viewerId(ctx)))?.kind;

export const ofKind = (kind: UserKind, scope: ScopeNeed) =>
  new Rule(scope, async (ctx) => (await viewerKind(ctx)) === kind);

/** For the admin console, which no API key reaches. */
export const admin = ofKind('ADMIN', 'SESSION_ONLY');

/** For a field of a user that only they and the admins may read. */
export const selfOrAdmin = (scope: ScopeNeed) =>
  new Rule(scope, async (ctx, id) => {
    if (viewerId(ctx) === id) return true;
    const isInConsole = ctx.identity?.credential.kind === 'SESSION' && !ctx.identity.hold;
    return isInConsole && (await viewerKind(ctx)) === 'ADMIN';
  });
