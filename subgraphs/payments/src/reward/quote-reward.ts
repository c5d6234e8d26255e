import { check, found, Refusal, type Context } from '@parley/kit';
import { rewardQuoteRules } from '@parley/schema';
import { programFacts, reportFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { payableParties } from './payable-parties';
import { priceReward } from './price-reward';

/** What `payReward` would charge now. It is refused for the same reasons, the balance aside. */
export async function quoteReward(ctx: Context, reportId: string, amount: number) {
  check(rewardQuoteRules, { amount });
  const { currency, ...sides } = found(
    await ctx.db
      .select({
        organizationId: reportFacts.organizationId,
        researcherId: reportFacts.authorId,
        currency: programFacts.currency,
      })
      .from(reportFacts)
      .innerJoin(programFacts, eq(programFacts.id, reportFacts.programId))
      .where(eq(reportFacts.id, reportId)),
  );

  const parties = await payableParties(ctx, sides);
  if (typeof parties === 'string') throw new Refusal(parties);
  return { ...priceReward(amount, parties).price, currency };
}
