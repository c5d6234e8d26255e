import { emit, found, only, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { isRevocable, visibleConfigurations } from './configuration.policy';
import { vpnConfigurations } from './vpn.table';

/** One that has already ended is left as it is. */
export async function revokeVpnConfiguration(ctx: Context, id: string) {
  const isThis = and(eq(vpnConfigurations.id, id), await visibleConfigurations(ctx));

  return ctx.transaction(async () => {
    const configuration = found(
      await ctx.db.select().from(vpnConfigurations).where(isThis).for('no key update'),
    );
    const { userId } = configuration;
    if (userId === null || !isRevocable(ctx, configuration)) return configuration;

    const revoked = await ctx.db
      .update(vpnConfigurations)
      .set({ revokedAt: ctx.clock.now() })
      .where(isThis)
      .returning();
    await emit(ctx, { type: 'vpn-configuration-revoked', subjectId: userId, configurationId: id });
    return only(revoked);
  });
}
