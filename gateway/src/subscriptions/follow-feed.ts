import {
  isDefiniteRefusal,
  logFault,
  Refusal,
  sendCommand,
  viewerId,
  type Context,
} from '@parley/kit';
import { readFeedCommand } from '@parley/schema';
import { runOperation } from '../federation/run-operation';
import type { Federation } from '../federation/start-federation';
import type { CheckedOperation } from './check-operation';
import { planSubscription } from './plan-subscription';
import type { Wakeups } from './wakeups';

/** After that, the client gets the error in the item's place, so that one id can't block a feed. */
const triesForEachId = 10;

interface Subscriber {
  /** Gives a context for the subscriber's credential as it is now. It may have ended. */
  identify: () => Promise<Context>;
  federation: Federation;
  wakeups: Wakeups;
}

/**
 * Starts a subscription. Its owner lists the new ids, and for each one the client's selection runs
 * as a query, so it crosses subgraphs under the rights that the subscriber has at that moment.
 */
export async function followFeed(
  ctx: Context,
  operation: CheckedOperation,
  { identify, federation, wakeups }: Subscriber,
) {
  const { owner, field, args, key, lookUp } = planSubscription(operation);
  const read = (reader: Context, position: number | null) =>
    sendCommand(reader, readFeedCommand(owner), { field, args, position });

  let { position } = await read(ctx, null);
  const waiting: string[] = [];
  let failures = 0;
  ctx.log.debug({ field }, 'Subscription started');

  async function* catchUp() {
    for (let hasMore = true; hasMore;) {
      const batch = await read(await identify(), position);
      ({ position, hasMore } = batch);
      waiting.push(...batch.ids);

      for (const id of [...waiting]) {
        const subscriber = await identify();
        if (!subscriber.identity) throw new Refusal('UNAUTHENTICATED');
        const result = await runOperation(federation, subscriber, lookUp(id));
        const fault = result.data?.[key]
          ? undefined
          : result.errors?.find((error) => !isDefiniteRefusal(error));
        if (fault && ++failures < triesForEachId) throw fault;
        failures = 0;
        waiting.shift();
        // Null without an error means that the subscriber may no longer see it.
        if (result.errors ?? result.data?.[key]) yield result;
      }
    }
  }

  return cancellable(async function* (signal) {
    for await (const turn of wakeups(viewerId(ctx), signal, catchUp)) {
      try {
        yield* turn;
      } catch (error) {
        if (isDefiniteRefusal(error)) throw error;
        // The position and the waiting ids stand, so the next turn makes up for this one.
        logFault(error, ctx.log);
      }
    }
  });
}

/** A generator that is waiting ignores `return` until it wakes, so this one is told by a signal. */
function cancellable<Item>(start: (signal: AbortSignal) => AsyncGenerator<Item, void>) {
  const controller = new AbortController();
  const generator = start(controller.signal);
  const finish = generator.return.bind(generator);
  generator.return = (value) => {
    controller.abort();
    return finish(value);
  };
  return generator;
}
