import type { Context } from '@parley/kit';
import {
  defaultPlan,
  packageContents,
  planPackages,
  planTiers,
  tierContents,
} from '@parley/schema';
import type { PlanCatalogue } from './catalogue.type';
import { defaultPlans, packageSettings, tierSettings } from './plan.table';

export async function readDefaultPlan({ db }: Context) {
  const [saved] = await db
    .select({ tier: defaultPlans.tier, package: defaultPlans.package })
    .from(defaultPlans);
  return saved ?? defaultPlan;
}

/** What each tier and package holds, with the admins' settings over the defaults. */
export async function readCatalogue(ctx: Context): Promise<PlanCatalogue> {
  const usual = await readDefaultPlan(ctx);
  const savedTiers = await ctx.db.select().from(tierSettings);
  const savedPackages = await ctx.db.select().from(packageSettings);

  return {
    defaultTier: usual.tier,
    defaultPackage: usual.package,
    tiers: planTiers.map((tier) => ({
      tier,
      ...tierContents[tier],
      ...savedTiers.find((saved) => saved.tier === tier),
    })),
    packages: planPackages.map((name) => ({
      package: name,
      ...packageContents[name],
      ...savedPackages.find((saved) => saved.package === name),
    })),
  };
}
