import { found, only, Refusal, type Context } from '@parley/kit';
import { assetFacts, organizationFacts } from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { programs } from './program.table';

type Rewards = Record<'lowReward' | 'mediumReward' | 'highReward' | 'criticalReward', number>;

type NewProgram = {
  organizationId: string;
  assetId: string;
  name: string;
  description: string;
  targets: string[];
  outOfScopeTargets?: string[];
} & (({ type: 'BUG_BOUNTY' } & Rewards) | { type: 'PENTEST' | 'VDP' });

/** Creates a program that is online at once, and pays in its organization's currency. */
export function launchProgram(ctx: Context, program: NewProgram) {
  const { assetId, organizationId } = program;
  return ctx.transaction(async () => {
    // The asset has another owner, who takes the same lock to deactivate or delete it.
    await ctx.lock(assetId);
    const { status, currency } = found(
      await ctx.db
        .select({ status: assetFacts.status, currency: organizationFacts.currency })
        .from(assetFacts)
        .innerJoin(organizationFacts, eq(organizationFacts.id, assetFacts.organizationId))
        .where(and(eq(assetFacts.id, assetId), eq(assetFacts.organizationId, organizationId))),
    );
    if (status !== 'ACTIVE') throw new Refusal('ASSET_INACTIVE');

    const created = await ctx.db
      .insert(programs)
      .values({
        outOfScopeTargets: [],
        ...program,
        currency,
        state: 'ONLINE',
        createdAt: ctx.clock.now(),
      })
      .returning();
    return only(created);
  });
}
