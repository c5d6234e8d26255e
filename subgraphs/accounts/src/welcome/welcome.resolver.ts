import { Allow, signedIn, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { UserRow } from '../user/user.table';
import { isPrivate, User } from '../user/user.type';
import { completeFirstLogin } from './complete-first-login';

@Resolver(() => User)
export class WelcomeResolver {
  @Mutation(() => User, { description: 'Notes that the viewer has been welcomed.' })
  @Allow(signedIn('SESSION_ONLY').evenWhenHeld)
  firstLoginComplete(@Ctx() ctx: Context) {
    return completeFirstLogin(ctx);
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'Private. Whether the app has yet to welcome them.',
  })
  @Allow(isPrivate)
  isFirstLogin(@Root() { isFirstLogin }: UserRow) {
    return isFirstLogin;
  }
}
