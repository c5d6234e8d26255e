import { Allow, IdArg, signedIn, type Context } from '@parley/kit';
import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { Report } from '../report/report.type';
import { MessageArg } from '../timeline/message-arg';
import type { Message } from '../timeline/record-step';
import {
  announceFix,
  answerDoubleCheck,
  cancelDoubleCheck,
  markFixed,
  requestDoubleCheck,
} from './fix-report';

@Resolver()
export class FixResolver {
  @Mutation(() => Report, { description: 'Tells the team that a fix is ready. The status stays.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportAnnounceFix(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @MessageArg('Only the team reads it') message: Message,
  ) {
    return announceFix(ctx, id, message);
  }

  @Mutation(() => Report, { description: 'Asks the author to check the fix.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportRequestDoubleCheck(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @MessageArg() message: Message,
  ) {
    return requestDoubleCheck(ctx, id, message);
  }

  @Mutation(() => Report, { description: 'Withdraws a double-check that has not been answered.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportCancelDoubleCheck(@Ctx() ctx: Context, @IdArg('report') id: string) {
    return cancelDoubleCheck(ctx, id);
  }

  @Mutation(() => Report, { description: "Gives the author's answer to a double-check." })
  @Allow(signedIn('REPORTS_WRITE'))
  reportAnswerDoubleCheck(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @Arg('isFixed', () => Boolean, { description: 'Whether the vulnerability has gone.' })
    isFixed: boolean,
    @MessageArg() message: Message,
  ) {
    return answerDoubleCheck(ctx, id, isFixed, message);
  }

  @Mutation(() => Report, {
    description: 'Closes a report as fixed, skipping any double-check that has not been answered.',
  })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportMarkFixed(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @MessageArg() message: Message,
  ) {
    return markFixed(ctx, id, message);
  }
}
