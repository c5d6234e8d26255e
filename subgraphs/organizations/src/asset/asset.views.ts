import { publish } from '@parley/kit';
import { rolesWith } from '@parley/schema';
import { assetRoles, organizationRoles } from '@parley/schema/views';
import { and, eq, exists, inArray, or } from 'drizzle-orm';
import { assetMembers, assets } from './asset.table';

export const assetViews = [
  publish(assetRoles, (query) => {
    const { userId, organizationId, role } = organizationRoles;
    const membership = query
      .select()
      .from(assetMembers)
      .where(and(eq(assetMembers.assetId, assets.id), eq(assetMembers.userId, userId)));

    return query
      .select({ userId, assetId: assets.id, role })
      .from(assets)
      .innerJoin(organizationRoles, eq(organizationId, assets.organizationId))
      .where(or(inArray(role, rolesWith('asset:viewAll')), exists(membership)));
  }),
];
