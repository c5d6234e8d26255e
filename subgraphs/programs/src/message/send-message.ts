import { check, days, emit, later, only, Refusal, viewerId, type Context } from '@parley/kit';
import { limits, programMessageRules } from '@parley/schema';
import { and, eq, gt } from 'drizzle-orm';
import { about, actOnProgram } from '../program/change-program';
import { messages } from './message.table';

export function sendMessage(
  ctx: Context,
  programId: string,
  input: { subject: string; message: string },
) {
  return actOnProgram(ctx, programId, 'MESSAGE', async (program) => {
    const text = check(programMessageRules, input);
    const sentAt = ctx.clock.now();
    const recent = and(
      eq(messages.programId, programId),
      gt(messages.sentAt, later(sentAt, -days(1))),
    );
    if ((await ctx.db.$count(messages, recent)) >= limits.programMessagesPerDay) {
      throw new Refusal('TOO_MANY_PROGRAM_MESSAGES');
    }

    const sent = only(
      await ctx.db
        .insert(messages)
        .values({ programId, senderId: viewerId(ctx), ...text, sentAt })
        .returning(),
    );
    await emit(ctx, { type: 'program-message-sent', ...about(program), messageId: sent.id });
    return sent;
  });
}
