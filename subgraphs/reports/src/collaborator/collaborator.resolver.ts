import { Allow, IdArg, signedIn, UserReference, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { ReportRow } from '../report/report.table';
import { Report, ReportIdArg } from '../report/report.type';
import { mayLeave, visibleCollaborators } from './collaborator.policy';
import type { CollaboratorRow } from './collaborator.table';
import { aShare, Collaborator, CollaboratorInput } from './collaborator.type';
import { changeShare, inviteCollaborator, removeCollaborator } from './share-report';
import { shareLeftBy } from './shares';

@Resolver(() => Report)
export class ReportCollaboratorsResolver {
  @FieldResolver(() => [Collaborator], {
    description: 'Those whom its author has invited. The team sees only those who have accepted.',
  })
  @Allow(withParent)
  collaborators(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return visibleCollaborators(ctx, report);
  }

  @FieldResolver(() => Int, {
    description:
      'The percentage that `collaborators` leave to the author, less those who declined.',
  })
  @Allow(withParent)
  async authorShare(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return shareLeftBy(await visibleCollaborators(ctx, report));
  }
}

@Resolver(() => Collaborator)
export class CollaboratorResolver {
  @Mutation(() => Report, {
    description: 'Invites a researcher to share a report, until it is first accepted.',
  })
  @Allow(signedIn('REPORTS_WRITE'))
  collaboratorInvite(
    @Ctx() ctx: Context,
    @ReportIdArg() reportId: string,
    @Arg('input', () => CollaboratorInput, { description: 'Who, and for what share.' })
    input: CollaboratorInput,
  ) {
    return inviteCollaborator(ctx, reportId, input);
  }

  @Mutation(() => Report, { description: "For the author. Changes a collaborator's share." })
  @Allow(signedIn('REPORTS_WRITE'))
  collaboratorUpdate(
    @Ctx() ctx: Context,
    @IdArg('collaborator') id: string,
    @Arg('share', () => Int, aShare) share: number,
  ) {
    return changeShare(ctx, id, share);
  }

  @Mutation(() => Report, {
    description: 'For the author. Removes a collaborator, or withdraws an invitation.',
  })
  @Allow(signedIn('REPORTS_WRITE'))
  collaboratorRemove(@Ctx() ctx: Context, @IdArg('collaborator') id: string) {
    return removeCollaborator(ctx, id);
  }

  @FieldResolver(() => UserReference, { nullable: true, description: 'The researcher.' })
  @Allow(withParent)
  user(@Root() collaborator: CollaboratorRow) {
    return { id: collaborator.userId };
  }

  @FieldResolver(() => Boolean, {
    description:
      'Whether this is the viewer, and they may still leave with `collaborationDecline`.',
  })
  @Allow(withParent)
  viewerCanLeave(@Ctx() ctx: Context, @Root() collaborator: CollaboratorRow) {
    return mayLeave(ctx, collaborator);
  }
}
