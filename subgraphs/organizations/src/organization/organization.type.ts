import { Allow, connectionOf, Entity, enumType, IdField, loader, signedIn } from '@parley/kit';
import { and, inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { knownOrganizations, organizationActions } from './organization.policy';
import { organizations } from './organization.table';

export const OrganizationActionEnum = enumType(
  'OrganizationAction',
  Object.keys(organizationActions),
  'Something that a viewer may do in an organization.',
);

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
