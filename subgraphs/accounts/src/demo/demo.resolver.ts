import { Allow, everyone, ObjectType, type Context } from '@parley/kit';
import { demoAccounts, demoPassword } from '@parley/schema';
import { Ctx, Field, Query, Resolver } from 'type-graphql';

@ObjectType('Demo', "The demo's ready-made accounts.")
class Demo {
  @Field(() => [String], { description: 'Their usernames.' })
  usernames!: string[];

  @Field(() => String, { description: 'The password that they all have.' })
  password!: string;
}

@Resolver()
export class DemoResolver {
  @Query(() => Demo, { nullable: true, description: 'Public. Null in a real installation.' })
  @Allow(everyone)
  demo(@Ctx() { isDemo }: Context): Demo | null {
    return isDemo ? { usernames: Object.keys(demoAccounts), password: demoPassword } : null;
  }
}
