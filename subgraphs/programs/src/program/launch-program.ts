import { found, only, type Context } from '@parley/kit';
import { organizationFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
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
export async function launchProgram({ db, clock }: Context, program: NewProgram) {
  const { currency } = found(
    await db
      .select()
      .from(organizationFacts)
      .where(eq(organizationFacts.id, program.organizationId)),
  );
  const created = await db
    .insert(programs)
    .values({
      outOfScopeTargets: [],
      ...program,
      currency,
      state: 'ONLINE',
      createdAt: clock.now(),
    })
    .returning();
  return only(created);
}
