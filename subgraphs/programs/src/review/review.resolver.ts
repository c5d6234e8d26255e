import { admin, Allow, IdArg, PageArgs, paginate, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { RevisionArg } from '../version/version.input';
import { versions } from '../version/version.table';
import { ProgramVersion, ProgramVersionConnection } from '../version/version.type';
import { approveVersion, refuseVersion } from './decide';

@Resolver()
export class ReviewResolver {
  @Query(() => ProgramVersionConnection, {
    nullable: true,
    description: 'Admins only. The new programs and updates that wait for review, oldest first.',
  })
  @Allow(admin)
  programReviews(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs) {
    return paginate(ctx, page, {
      table: versions,
      where: eq(versions.state, 'IN_REVIEW'),
      orderBy: [versions.submittedAt, versions.id],
      direction: 'ASCENDING',
    });
  }

  @Mutation(() => ProgramVersion, {
    description: 'Admins only. Lets the team start the new program, or publish the update.',
  })
  @Allow(admin)
  programVersionApprove(
    @Ctx() ctx: Context,
    @IdArg('version') id: string,
    @RevisionArg() revision: number,
  ) {
    return approveVersion(ctx, id, revision);
  }

  @Mutation(() => ProgramVersion, { description: 'Admins only. Makes it a draft again.' })
  @Allow(admin)
  programVersionRefuse(
    @Ctx() ctx: Context,
    @IdArg('version') id: string,
    @Arg('reason', () => String, { description: "The program's team reads it." }) reason: string,
  ) {
    return refuseVersion(ctx, id, reason);
  }
}
