import {
  Allow,
  DateTime,
  enumType,
  everyone,
  self,
  signedIn,
  viewerId,
  type Context,
} from '@parley/kit';
import { limits } from '@parley/schema';
import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { TokenArg } from '../link/link.args';
import type { UserRow } from '../user/user.table';
import { User } from '../user/user.type';
import { deletionObstacles, obstacleToDeletion } from './deletion.policy';
import { cancelDeletion, confirmDeletion, requestDeletion } from './schedule-deletion';

const DeletionObstacleEnum = enumType(
  'DeletionObstacle',
  deletionObstacles,
  'A role that must be handed over before its account can be deleted.',
);

@Resolver(() => User)
export class DeletionResolver {
  @FieldResolver(() => DeletionObstacleEnum, {
    nullable: true,
    description: 'What keeps the viewer from deleting their account. Null for anyone else.',
  })
  @Allow(self('USER_INFO'))
  deletionObstacle(@Ctx() ctx: Context, @Root() user: UserRow) {
    return obstacleToDeletion(ctx, user);
  }

  @Mutation(() => Boolean, {
    description: 'Sensitive. Mails a link for `accountDeletionConfirm`. Always true.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  async accountDeletionRequest(@Ctx() ctx: Context) {
    await requestDeletion(ctx);
    return true;
  }

  @Mutation(() => DateTime, {
    description: `Public. Ends the account's sessions, and returns when it will be deleted: in ${limits.deletionDays} days.`,
  })
  @Allow(everyone)
  accountDeletionConfirm(@Ctx() ctx: Context, @TokenArg() token: string) {
    return confirmDeletion(ctx, token);
  }

  @Mutation(() => User, { description: "Keeps the viewer's account after all." })
  @Allow(signedIn('SESSION_ONLY').evenWhenHeld)
  accountDeletionCancel(@Ctx() ctx: Context) {
    return cancelDeletion(ctx, viewerId(ctx));
  }
}
