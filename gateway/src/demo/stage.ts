import {
  days,
  hostSubgraph,
  later,
  ManualClock,
  serviceContext,
  type Context,
  type Services,
} from '@parley/kit';
import { closeMonths } from '@parley/payments';
import { addMonths, currencies, defaultLimits, monthIn, startOfDay } from '@parley/schema';
import { subgraphs } from '../subgraphs';
import { backstage, memoryStart } from './backstage';

/** From the ranges that are set aside for documentation. Maison Verte's office is 203.0.113.0/28. */
const addresses: Partial<Record<string, string>> = {
  admin: '192.0.2.10',
  owner: '203.0.113.4',
  manager: '203.0.113.7',
  'asset-manager': '203.0.113.9',
  analyst: '2001:db8:4f2:1a::5c',
  developer: '203.0.113.12',
  outsider: '198.51.100.23',
};
const elsewhere = '198.51.100.140';

/** A side plot. It yields how long to wait before it goes on, and never calls `wait` itself. */
export type Plot = AsyncGenerator<number, void>;

/** Where the story is played: the product's real services, under a clock that the story moves. */
export function createStage(real: Services, length: number) {
  const today = real.clock.now();
  const clock = new ManualClock(later(today, -length));
  // Commands must keep the story's time too, so the stage hosts the subgraphs again.
  const services: Services = {
    ...real,
    clock,
    // The story is written for the defaults. Its people don't exist, so their mail stays in the outbox.
    config: { ...real.config, smtp: undefined, currencies, limits: defaultLimits },
    linkTo: (name) => hosts.get(name) ?? real.linkTo(name),
  };
  const hosts = new Map(subgraphs.map((one) => [one.name, hostSubgraph(services, one)]));

  const platform = serviceContext(services, null);
  const runJobs = backstage(services, today);
  const until = (time: Date) => time.getTime() - clock.now().getTime();
  const agenda: { at: Date; plot: Plot }[] = [];

  /** The plot starts when the clock gets there, and goes on whenever the story waits. */
  function schedule(at: Date, plot: Plot) {
    agenda.splice(agenda.findLastIndex((earlier) => earlier.at <= at) + 1, 0, { at, plot });
  }

  /** Lets the jobs run, then moves the clock on, playing the side plots on the way. */
  async function wait(duration: number) {
    await runJobs();
    const end = later(clock.now(), duration);
    for (let next = agenda[0]; next && next.at <= end; next = agenda[0]) {
      agenda.shift();
      clock.advance(until(next.at));
      const step = await next.plot.next();
      if (!step.done) schedule(later(next.at, step.value), next.plot);
    }
    clock.advance(until(end));
  }

  async function* closeEachMonth(): Plot {
    const { timeZone } = real.config;
    for (;;) {
      yield until(startOfDay(timeZone, addMonths(`${monthIn(timeZone, clock.now())}-01`, 1)));
      await closeMonths.run(platform, null);
      await runJobs();
    }
  }

  async function* sendNewsDaily(): Plot {
    for (;;) {
      await runJobs();
      yield days(1);
    }
  }

  schedule(clock.now(), closeEachMonth());
  schedule(memoryStart(today), sendNewsDaily());

  const daysAgo = (count: number) => later(today, -days(count));
  return {
    platform,
    as: ({ id, username = '' }: { id: string; username?: string }): Context => ({
      ...serviceContext(services, id),
      address: addresses[username] ?? elsewhere,
    }),
    daysAgo,
    schedule,
    until,
    wait,
    waitUntil: (time: Date) => wait(until(time)),
  };
}

export type Stage = ReturnType<typeof createStage>;

export const euros = (amount: number) => amount * 100;
