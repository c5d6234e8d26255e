import { Allow, IdArg, signedIn, withParent, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { AttachmentRow } from '../attachment/attachment.table';
import { videosOf } from '../attachment/list-attachments';
import { noteReading } from '../reading/note-reading';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { deleteVideo, mayDeleteVideo } from './delete-video';
import { Video } from './video.type';

@Resolver(() => Report)
export class ReportVideosResolver {
  @FieldResolver(() => [Video], { description: 'Its videos, in the order they were added.' })
  @Allow(withParent)
  async videos(@Ctx() ctx: Context, @Root() report: ReportRow) {
    await noteReading(ctx, report.id);
    return videosOf(ctx, report.id);
  }
}

@Resolver(() => Video)
export class VideoResolver {
  @Mutation(() => Report, {
    description:
      'Deletes a video, unless its report was submitted with it, and returns the report.',
  })
  @Allow(signedIn('REPORTS_WRITE'))
  videoDelete(@Ctx() ctx: Context, @IdArg('video') id: string) {
    return deleteVideo(ctx, id);
  }

  @FieldResolver(() => String, {
    description: 'Its path, which takes `Range` requests. Playing it needs the same rights.',
  })
  @Allow(withParent)
  url(@Root() video: AttachmentRow) {
    return `/files/videos/${video.id}`;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the viewer may delete it now.' })
  @Allow(withParent)
  viewerCanDelete(@Ctx() ctx: Context, @Root() video: AttachmentRow) {
    return mayDeleteVideo(ctx, video);
  }
}
