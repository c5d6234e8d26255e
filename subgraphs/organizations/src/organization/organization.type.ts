import { Allow, connectionOf, Entity, IdField, loader, signedIn } from '@parley/kit';
import { and, inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { knownOrganizations } from './organization.policy';
import { organizations } from './organization.table';

export const loadOrganization = loader((ctx, ids) =>
  ctx.db
    .select()
    .from(organizations)
    .where(and(inArray(organizations.id, ids), knownOrganizations(ctx))),
);

@Entity('Organization', { description: 'A customer that runs programs.', load: loadOrganization })
@Allow(signedIn('ANY_SCOPE'))
export class Organization {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;
}

export const OrganizationConnection = connectionOf('Organization', Organization);
