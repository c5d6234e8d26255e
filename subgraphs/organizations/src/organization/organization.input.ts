import {
  CurrencyEnum,
  enumType,
  PageArgs,
  SortDirectionEnum,
  type SortDirection,
} from '@parley/kit';
import type { Currency, PlanPackage, PlanTier } from '@parley/schema';
import { ArgsType, Field, InputType } from 'type-graphql';
import { PlanPackageEnum, PlanTierEnum } from '../plan/plan.type';

@InputType('OrganizationCreateInput', { description: 'A new organization.' })
export class OrganizationCreateInput {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => CurrencyEnum, { description: 'The default currency of its programs.' })
  currency!: Currency;

  @Field(() => PlanTierEnum, { description: "Its plan's tier." })
  tier!: PlanTier;

  @Field(() => PlanPackageEnum, { description: "Its plan's package." })
  package!: PlanPackage;
}

@InputType('OrganizationUpdateInput', {
  description: 'Changes to a profile. A field that is left out or null stays.',
})
export class OrganizationUpdateInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name?: string | null;

  @Field(() => CurrencyEnum, { nullable: true, description: 'Existing programs keep their own.' })
  currency?: Currency | null;

  @Field(() => String, { nullable: true, description: 'Plain text, or empty.' })
  description?: string | null;

  @Field(() => String, { nullable: true, description: 'An HTTP or HTTPS address, or empty.' })
  website?: string | null;
}

@InputType('OrganizationFilter', { description: 'Narrows a list. All its fields must hold.' })
class OrganizationFilter {
  @Field(() => PlanTierEnum, { nullable: true, description: 'Only those on this tier.' })
  tier?: PlanTier | null;

  @Field(() => PlanPackageEnum, { nullable: true, description: 'Only those with this package.' })
  package?: PlanPackage | null;
}

const sortFields = ['NAME', 'CREATED_AT'] as const;
const SortFieldEnum = enumType('OrganizationSortField', sortFields, 'What to sort them by.');

@InputType('OrganizationSort', { description: 'The order of organizations. Ties go by id.' })
class OrganizationSort {
  @Field(() => SortFieldEnum, { description: 'What to sort them by.' })
  field!: (typeof sortFields)[number];

  @Field(() => SortDirectionEnum, { description: 'Which end comes first.' })
  direction!: SortDirection;
}

@ArgsType()
export class OrganizationListArgs extends PageArgs {
  @Field(() => String, { nullable: true, description: 'Part of the name, in any case.' })
  search?: string | null;

  @Field(() => OrganizationFilter, { nullable: true, description: 'Narrows the list.' })
  filter?: OrganizationFilter | null;

  @Field(() => OrganizationSort, { nullable: true, description: 'By name by default.' })
  sort?: OrganizationSort | null;
}
