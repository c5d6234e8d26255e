import { DateTime, Money, ObjectType, SafeInt } from '@parley/kit';
import { ArgsType, Field, ID } from 'type-graphql';

@ArgsType()
export class RewardArgs {
  @Field(() => ID, { description: "The report's id." })
  id!: string;

  @Field(() => SafeInt, {
    description: "The reward before fee and VAT, in minor units of the program's currency.",
  })
  amount!: number;

  @Field(() => String, {
    description:
      'Your own key for this attempt. Once a payment has been tried or deferred, repeating it repeats that outcome.',
  })
  idempotencyKey!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Shown to the researcher. Required for an amount below `estimatedReward`.',
  })
  reason?: string | null;
}

@ObjectType(
  'DeferredReward',
  'A reward that is promised, and is paid once it can be: at once after a refill or a verification, and otherwise within an hour.',
)
export class DeferredReward {
  @Field(() => Money, { description: 'The reward, before fee and VAT.' })
  amount!: Money;

  @Field(() => DateTime, { description: 'When it was promised.' })
  deferredAt!: Date;

  @Field(() => String, {
    nullable: true,
    description:
      'The error code that last kept it from being paid. For the team, and for the author if it is about their own account.',
  })
  obstacle!: string | null;
}
