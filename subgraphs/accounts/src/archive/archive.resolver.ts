import { Allow, IdArg, signedIn, viewerId, withParent, type Context } from '@parley/kit';
import { limits, type ArchiveSubject } from '@parley/schema';
import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { archiveOf } from './archive.policy';
import type { ArchiveRow } from './archive.table';
import { DataArchive } from './archive.type';
import { deleteArchive } from './delete-archives';
import { requestArchive } from './request-archive';

const SubjectArg = () =>
  Arg('organizationId', () => ID, {
    nullable: true,
    description: "An organization that the viewer owns. Without one, it is the viewer's own data.",
  });

const subjectOf = (ctx: Context, organizationId?: string | null): ArchiveSubject =>
  organizationId == null
    ? { scope: 'USER', subjectId: viewerId(ctx) }
    : { scope: 'ORGANIZATION', subjectId: organizationId };

@Resolver(() => DataArchive)
export class ArchiveResolver {
  @Query(() => DataArchive, {
    nullable: true,
    description: 'The archive that was last asked for, until it is deleted. Needs a session.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  dataArchive(@Ctx() ctx: Context, @SubjectArg() organizationId?: string | null) {
    return archiveOf(ctx, subjectOf(ctx, organizationId));
  }

  @Mutation(() => DataArchive, {
    description: `Sensitive. Starts making an archive in place of the last, at most ${limits.archivesPerDay} times a day.`,
  })
  @Allow(signedIn('SESSION_ONLY'))
  dataArchiveRequest(@Ctx() ctx: Context, @SubjectArg() organizationId?: string | null) {
    return requestArchive(ctx, subjectOf(ctx, organizationId));
  }

  @Mutation(() => ID, {
    description: 'Deletes an archive, or stops its making, and returns its id. Needs a session.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  dataArchiveDelete(@Ctx() ctx: Context, @IdArg('archive') id: string) {
    return deleteArchive(ctx, id);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The path of its file, once it is ready. It needs a session.',
  })
  @Allow(withParent)
  downloadUrl(@Root() { id, status }: ArchiveRow) {
    return status === 'READY' ? `/files/archives/${id}` : null;
  }
}
