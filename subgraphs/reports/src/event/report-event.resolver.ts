import {
  Allow,
  events,
  Feed,
  IdArg,
  readFeed,
  signedIn,
  withParent,
  type Context,
  type FeedReader,
  type RecordedEvent,
} from '@parley/kit';
import { and, eq, isNotNull } from 'drizzle-orm';
import { Arg, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { loadReport } from '../report/report.policy';
import { Report } from '../report/report.type';
import { visibleReportEvents } from './report-event.policy';
import { ReportEvent } from './report-event.type';

@Resolver(() => ReportEvent)
export class ReportEventResolver {
  @Feed(() => ReportEvent, {
    description: "Events on the reports that the subscriber may see, each report's in order.",
  })
  @Allow(signedIn('REPORTS_READ'))
  reportEvents(
    @Ctx() ctx: Context,
    @Root() reader: FeedReader,
    @Arg('programId', () => ID, { nullable: true, description: "Only this program's." })
    programId?: string | null,
  ) {
    const where = visibleReportEvents(ctx, programId);
    return readFeed(ctx, reader, { table: events, position: events.sequence, where });
  }

  @Query(() => ReportEvent, { nullable: true, description: 'An event that `reportEvents` sent.' })
  @Allow(signedIn('REPORTS_READ'))
  async reportEvent(@Ctx() ctx: Context, @IdArg('event') id: string) {
    const [event] = await ctx.db
      .select()
      .from(events)
      .where(and(eq(events.id, id), isNotNull(events.sequence), visibleReportEvents(ctx)));
    return event;
  }

  @FieldResolver(() => String, { description: 'Its place in the stream of events. Opaque.' })
  @Allow(withParent)
  cursor(@Root() event: RecordedEvent) {
    // The gaps between sequence numbers would count the events that the subscriber can't see.
    return event.id;
  }

  @FieldResolver(() => Report, { nullable: true, description: 'The report, as it is now.' })
  @Allow(withParent)
  report(@Ctx() ctx: Context, @Root() event: RecordedEvent) {
    return loadReport(ctx, event.subjectId);
  }
}
