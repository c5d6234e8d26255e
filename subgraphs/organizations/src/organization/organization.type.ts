import {
  Allow,
  connectionOf,
  CurrencyEnum,
  DateTime,
  Entity,
  enumType,
  IdField,
  inOrganization,
  loader,
  signedIn,
} from '@parley/kit';
import type { Currency } from '@parley/schema';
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

const forMembers = inOrganization('organization:view', 'API_READ');

@Entity('Organization', { description: 'A customer that runs programs.', load: loadOrganization })
@Allow(signedIn('ANY_SCOPE'))
export class Organization {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => String, { description: 'What it does, as plain text. It can be empty.' })
  description!: string;

  @Field(() => String, { description: 'The address of its site. It can be empty.' })
  website!: string;

  @Field(() => CurrencyEnum, { nullable: true, description: "For members: its programs' default." })
  @Allow(forMembers)
  currency!: Currency;

  @Field(() => DateTime, { nullable: true, description: 'For members: when it was created.' })
  @Allow(forMembers)
  createdAt!: Date;
}

export const OrganizationConnection = connectionOf('Organization', Organization);
