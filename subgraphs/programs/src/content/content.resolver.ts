import { Allow, withParent, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { editorsOrAdmitted } from '../program/program.policy';
import { ProgramContent, RewardTable, type ShownContent } from './content.type';
import { testAccountsOf } from './stored-content';

@Resolver(() => ProgramContent)
export class ProgramContentResolver {
  @FieldResolver(() => RewardTable, { nullable: true, description: 'Null if it has no reward.' })
  @Allow(withParent)
  rewards(@Root() { currency, ...content }: ShownContent) {
    const { lowReward, mediumReward, highReward, criticalReward } = content;
    const [low, medium, high, critical] = [lowReward, mediumReward, highReward, criticalReward].map(
      (amount) => (amount === null ? null : { amount, currency }),
    );
    return (low ?? medium ?? high ?? critical) && { low, medium, high, critical };
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      'Credentials to test with, for admitted researchers and those who edit the program.',
  })
  @Allow(editorsOrAdmitted)
  testAccounts(@Ctx() ctx: Context, @Root() content: ShownContent) {
    return testAccountsOf(ctx, content);
  }
}
