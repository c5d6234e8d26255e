import {
  Allow,
  IdArg,
  PageArgs,
  paginate,
  signedIn,
  UserReference,
  withParent,
  type Context,
} from '@parley/kit';
import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Program } from '../entities';
import { Report } from '../report/report.type';
import { acceptCollaboration, declineCollaboration } from './answer-invitation';
import { loadTeaser, pendingInvitations } from './collaborator.policy';
import { collaborators, type CollaboratorRow } from './collaborator.table';
import { CollaborationInvitation, CollaborationInvitationConnection } from './collaborator.type';

@Resolver(() => CollaborationInvitation)
export class CollaborationInvitationResolver {
  @Query(() => CollaborationInvitationConnection, {
    nullable: true,
    description: 'The invitations to share a report that await the viewer, latest first.',
  })
  @Allow(signedIn('REPORTS_READ'))
  collaborationInvitations(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs) {
    return paginate(ctx, page, {
      table: collaborators,
      where: pendingInvitations(ctx),
      orderBy: [collaborators.createdAt, collaborators.id],
      direction: 'DESCENDING',
    });
  }

  @Mutation(() => Report, { description: 'Accepts an invitation to share a report.' })
  @Allow(signedIn('REPORTS_WRITE'))
  collaborationAccept(@Ctx() ctx: Context, @IdArg('invitation') id: string) {
    return acceptCollaboration(ctx, id);
  }

  @Mutation(() => ID, {
    description:
      'Declines an invitation, or leaves a report whose shares are not frozen. Returns `id`.',
  })
  @Allow(signedIn('REPORTS_WRITE'))
  collaborationDecline(@Ctx() ctx: Context, @IdArg('invitation or collaborator') id: string) {
    return declineCollaboration(ctx, id);
  }

  @FieldResolver(() => String, { description: "The report's title. A draft's can be empty." })
  @Allow(withParent)
  async reportTitle(@Ctx() ctx: Context, @Root() { reportId }: CollaboratorRow) {
    return (await loadTeaser(ctx, reportId))?.title ?? '';
  }

  @FieldResolver(() => UserReference, { nullable: true, description: "The report's author." })
  @Allow(withParent)
  async author(@Ctx() ctx: Context, @Root() { reportId }: CollaboratorRow) {
    const report = await loadTeaser(ctx, reportId);
    return report && { id: report.authorId };
  }

  @FieldResolver(() => Program, { nullable: true, description: "The report's program." })
  @Allow(withParent)
  async program(@Ctx() ctx: Context, @Root() { reportId }: CollaboratorRow) {
    const report = await loadTeaser(ctx, reportId);
    return report && { id: report.programId };
  }
}
