import { Allow, PageArgs, paginate, UserReference, withParent, type Context } from '@parley/kit';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Comment, loadComment } from '../comment/comment.type';
import { noteReading } from '../reading/note-reading';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { visibleEntries } from './timeline.policy';
import { timelineEntries, type TimelineEntryRow } from './timeline.table';
import { TimelineEntry, TimelineEntryConnection } from './timeline.type';

@Resolver(() => Report)
export class ReportTimelineResolver {
  @FieldResolver(() => TimelineEntryConnection, {
    description: 'All that happened to it, comments included, oldest first.',
  })
  @Allow(withParent)
  async timeline(
    @Ctx() ctx: Context,
    @Root() report: ReportRow,
    @Args(() => PageArgs) page: PageArgs,
  ) {
    await noteReading(ctx, report.id);
    return paginate(ctx, page, {
      table: timelineEntries,
      where: await visibleEntries(ctx, report),
      orderBy: [timelineEntries.position],
      direction: 'ASCENDING',
    });
  }
}

@Resolver(() => TimelineEntry)
export class TimelineEntryResolver {
  @FieldResolver(() => UserReference, { nullable: true, description: 'Who did it.' })
  @Allow(withParent)
  actor(@Root() entry: TimelineEntryRow) {
    return { id: entry.actorId };
  }

  @FieldResolver(() => Comment, { nullable: true, description: 'The comment, if it is one.' })
  @Allow(withParent)
  comment(@Ctx() ctx: Context, @Root() { commentId }: TimelineEntryRow) {
    return commentId && loadComment(ctx, commentId);
  }
}
