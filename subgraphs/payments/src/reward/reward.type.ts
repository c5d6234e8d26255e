import { Allow, DateTime, ExtendedEntity, IdField, Money, ObjectType, signedIn } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { Field } from 'type-graphql';
import type { Price } from './price-reward';

@ExtendedEntity('Report')
@Allow(signedIn('REPORTS_READ'))
export class Report {
  @IdField()
  id!: string;
}

@ObjectType('Reward', 'What was paid for a report.')
export class Reward {
  @IdField()
  id!: string;

  @Field(() => DateTime, { description: "When it reached the researcher's wallet." })
  paidAt!: Date;
}

@ObjectType('RewardCost', 'What a reward costs the organization, part by part.')
export class RewardCost {
  @Field(() => Money, { description: 'The reward itself.' })
  reward!: Money;

  @Field(() => Money, { description: 'VAT on the reward. It goes to the researcher.' })
  rewardVat!: Money;

  @Field(() => Money, { description: "The platform's fee." })
  fee!: Money;

  @Field(() => Money, { description: 'VAT on the fee.' })
  feeVat!: Money;

  @Field(() => Money, { description: "Their sum, which leaves the organization's wallet." })
  total!: Money;
}

export function costOf({ currency, ...price }: Price & { currency: Currency }): RewardCost {
  return {
    reward: { amount: price.amount, currency },
    rewardVat: { amount: price.rewardVat, currency },
    fee: { amount: price.fee, currency },
    feeVat: { amount: price.feeVat, currency },
    total: { amount: price.total, currency },
  };
}
