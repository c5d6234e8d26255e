import { setTimeout } from 'node:timers/promises';
import { ErrorCode, type Client } from '@openfeature/server-sdk';
import { seconds, type Context } from '@parley/kit';
import { flagDefaults, type FlagKey } from '@parley/schema';
import { LRUCache } from 'lru-cache';
import type { FlagContext } from './flag-context';

/** How long an answer is fresh, and how long a failing service is left alone. */
const interval = seconds(30);

/** How long someone's first request may wait for their first answer. */
const patience = seconds(0.5);

interface Answer {
  value?: boolean;
  askedAt: number;
  /** Settles when the first answer has come, or has been waited for long enough. */
  firstWait?: Promise<unknown>;
}

/** One flag, as a service has it. Requests read its last answers, which are refreshed behind them. */
export class RemoteFlag {
  private readonly answers = new LRUCache<string, Answer>({ max: 10_000 });
  /** While the service is failing, when it was last tried. */
  private failedAt?: number;

  constructor(
    private readonly client: Client,
    private readonly key: FlagKey,
  ) {}

  /** Undefined if the service has never answered for this user, or has no such flag. */
  async read(ctx: Context, context: FlagContext) {
    const now = ctx.clock.now().getTime();
    const known = this.answers.get(context.targetingKey);
    const answer = known ?? { askedAt: now };
    const isDue = (time?: number) => time === undefined || now - time >= interval;

    if (isDue(known?.askedAt) && isDue(this.failedAt)) {
      answer.askedAt = now;
      this.answers.set(context.targetingKey, answer);
      const asking = this.refresh(ctx, context, answer);
      if (this.failedAt !== undefined) this.failedAt = now;
      else if (!known) answer.firstWait = Promise.race([asking, setTimeout(patience)]);
    }
    if (!ctx.inTransaction()) await answer.firstWait;
    return answer.value;
  }

  /** It never rejects: OpenFeature's client turns every failure into an error code. */
  private async refresh({ clock, log }: Context, context: FlagContext, answer: Answer) {
    const { client, key: flag } = this;
    const { value, errorCode } = await client.getBooleanDetails(flag, flagDefaults[flag], context);

    if (errorCode && errorCode !== ErrorCode.FLAG_NOT_FOUND) {
      // The service's own words are left out: they can quote the user's context.
      if (this.failedAt === undefined) log.warn({ flag, errorCode }, 'The flag service is failing');
      this.failedAt = clock.now().getTime();
      return;
    }
    if (this.failedAt !== undefined) log.info({ flag }, 'The flag service answers again');
    this.failedAt = undefined;
    answer.value = errorCode ? undefined : value;
  }
}
