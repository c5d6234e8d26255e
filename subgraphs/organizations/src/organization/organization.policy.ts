import {
  organizationRole,
  organizationsWith,
  programsOpenToViewer,
  viewerId,
  type Context,
} from '@parley/kit';
import { roleHas, type Permission } from '@parley/schema';
import { programFacts, reportFacts } from '@parley/schema/views';
import { eq, inArray, or } from 'drizzle-orm';
import { organizations } from './organization.table';

export const visibleOrganizations = (ctx: Context) =>
  inArray(organizations.id, organizationsWith(ctx, 'organization:view'));

/** Researchers also learn the name of whoever runs a program that they see, or have reported to. */
export function knownOrganizations(ctx: Context) {
  const runningOpenPrograms = ctx.db
    .select({ id: programFacts.organizationId })
    .from(programFacts)
    .where(inArray(programFacts.id, programsOpenToViewer(ctx)));
  const reportedTo = ctx.db
    .select({ id: reportFacts.organizationId })
    .from(reportFacts)
    .where(eq(reportFacts.authorId, viewerId(ctx)));

  return or(
    visibleOrganizations(ctx),
    inArray(organizations.id, runningOpenPrograms),
    inArray(organizations.id, reportedTo),
  );
}

/** The permission behind each action. */
export const organizationActions: Record<string, Permission> = {
  VIEW_METRICS: 'metrics:view',
  VIEW_WALLET: 'wallet:view',
};

export async function actionsOn(ctx: Context, id: string) {
  const role = await organizationRole(ctx, id);
  return Object.entries(organizationActions)
    .filter(([, permission]) => roleHas(role, permission))
    .map(([action]) => action);
}
