import { publish } from '@parley/kit';
import { packageContents, tierContents, type PlanFeature } from '@parley/schema';
import { organizationPlans } from '@parley/schema/views';
import { sql, type Column, type SQL } from 'drizzle-orm';
import { plans } from './plan.table';

function lookUp<Row>(column: Column, table: Record<string, Row>, value: (row: Row) => SQL) {
  const branches = Object.entries(table).map(([key, row]) => sql`when ${key} then ${value(row)}`);
  return sql`case ${column} ${sql.join(branches, sql` `)} end`;
}

const featuresOf = ({ features }: { features: PlanFeature[] }) =>
  sql`${`{${features.join()}}`}::text[]`;

export const planViews = [
  publish(organizationPlans, (query) =>
    query
      .select({
        id: plans.organizationId,
        tier: plans.tier,
        package: plans.package,
        features: sql<PlanFeature[]>`${lookUp(plans.package, packageContents, featuresOf)}
          || ${lookUp(plans.tier, tierContents, featuresOf)}`,
        assetLimit: sql<number>`${lookUp(plans.tier, tierContents, (tier) => sql`${tier.assetLimit}`)}`,
        pentests: sql<number>`${lookUp(plans.package, packageContents, (pack) => sql`${pack.pentests}`)}`,
      })
      .from(plans),
  ),
];
