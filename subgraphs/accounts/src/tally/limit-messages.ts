import { hours, Refusal, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { countUp, forgetOldTallies } from './tally';

/** Counts a mail or text message that a caller asks for, so that nobody can be flooded with them. */
export async function limitMessages(ctx: Context, recipient: string) {
  if (!ctx.config.rateLimits) return;

  await forgetOldTallies(ctx);
  await ctx.transaction(async () => {
    const toRecipient = await countUp(ctx, `messages-to:${recipient}`, hours(1));
    const fromAddress = await countUp(ctx, `messages-from:${ctx.address ?? ''}`, hours(1));
    if (toRecipient > limits.messagesPerRecipient || fromAddress > limits.messagesPerAddress) {
      throw new Refusal('TOO_MANY_MESSAGES');
    }
  });
}
