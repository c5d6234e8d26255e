import { Allow, IdArg, signedIn, withParent, type Context } from '@parley/kit';
import type { AcceptReason, RejectReason } from '@parley/schema';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { loadReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { MessageArg } from '../timeline/message-arg';
import type { Message } from '../timeline/record-step';
import { originalOf } from './original';
import { acceptReport, rejectReport, reviewCvss, startReview } from './review-report';
import { AcceptReasonEnum, OriginalInput, OriginalReport, RejectReasonEnum } from './review.type';
import { reopenReport, resetReport } from './revisit-report';

@Resolver(() => Report)
export class ReviewResolver {
  @Mutation(() => Report, { description: 'Marks a new report as being reviewed.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportStartReview(@Ctx() ctx: Context, @IdArg('report') id: string) {
    return startReview(ctx, id);
  }

  @Mutation(() => Report, {
    description:
      'Accepts a report that is in review. It goes straight on if there is nothing to pay.',
  })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportAccept(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @Arg('reason', () => AcceptReasonEnum, { description: 'Whether it will be fixed.' })
    reason: AcceptReason,
    @MessageArg() message: Message,
  ) {
    return acceptReport(ctx, id, reason, message);
  }

  @Mutation(() => Report, { description: 'Rejects a report that is in review, and closes it.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportReject(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @Arg('reason', () => RejectReasonEnum, { description: 'Why.' }) reason: RejectReason,
    @MessageArg() message: Message,
    @Arg('original', () => OriginalInput, { nullable: true, description: 'Only for a duplicate.' })
    original?: OriginalInput | null,
  ) {
    return rejectReport(ctx, id, reason, { message, original });
  }

  @Mutation(() => Report, { description: "Corrects a submitted report's CVSS vector." })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportReviewCvss(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @Arg('vector', () => String, { description: 'The new vector.' }) vector: string,
    @MessageArg() message: Message,
  ) {
    return reviewCvss(ctx, id, vector, message);
  }

  @Mutation(() => Report, {
    description: 'Sends an accepted report back to review. A paid or deferred reward stays.',
  })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportReset(@Ctx() ctx: Context, @IdArg('report') id: string, @MessageArg() message: Message) {
    return resetReport(ctx, id, message);
  }

  @Mutation(() => Report, {
    description:
      "Reopens a closed report: for review if it was rejected, for its reward if that was skipped as won't fix, and otherwise for a fix.",
  })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportReopen(@Ctx() ctx: Context, @IdArg('report') id: string, @MessageArg() message: Message) {
    return reopenReport(ctx, id, message);
  }

  @FieldResolver(() => OriginalReport, {
    nullable: true,
    description: 'What it is a duplicate of, if the team has said.',
  })
  @Allow(withParent)
  original(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return originalOf(ctx, report);
  }
}

@Resolver(() => OriginalReport)
export class OriginalReportResolver {
  @FieldResolver(() => Report, { nullable: true, description: 'Team only, if they may see it.' })
  @Allow(withParent)
  report(@Ctx() ctx: Context, @Root() { reportId }: OriginalReport) {
    return reportId && loadReport(ctx, reportId);
  }
}
