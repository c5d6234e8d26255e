import { Allow, ExtendedEntity, IdField, Money, ObjectType, signedIn } from '@parley/kit';
import { Field, Int } from 'type-graphql';

@ExtendedEntity('Organization')
@Allow(signedIn('ANY_SCOPE'))
export class Organization {
  @IdField()
  id!: string;
}

@ObjectType('OrganizationOverview', 'All-time figures. They follow a change within moments.')
export class OrganizationOverview {
  @Field(() => Int, { description: 'Reports that have been submitted.' })
  receivedReports!: number;

  @Field(() => Int, { description: 'Reports whose review has not begun.' })
  newReports!: number;

  @Field(() => Int, { description: 'Accepted reports that wait for their reward.' })
  pendingRewardReports!: number;

  @Field(() => Int, { description: 'Reports that were accepted, to fix or not.' })
  acceptedReports!: number;

  @Field(() => Int, { description: 'Reports that were rejected, for any reason.' })
  rejectedReports!: number;

  @Field(() => Int, { description: 'Reports whose reward has been paid.' })
  rewardedReports!: number;

  @Field(() => [Money], {
    description: 'What rewards have cost, fee and VAT included: a total for each currency used.',
  })
  totalSpent!: Money[];
}
