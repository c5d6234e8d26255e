import {
  drainJobs,
  hostSubgraph,
  hours,
  later,
  ManualClock,
  serviceContext,
  type Context,
  type Services,
} from '@parley/kit';
import { closeMonths } from '@parley/payments';
import { monthIn } from '@parley/schema';
import { tasksOf } from '../assembly/tasks';
import { subgraphs } from '../subgraphs';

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

/** Where the story is played: the product's real services, under a clock that the story moves. */
export function createStage(real: Services, start: Date) {
  const clock = new ManualClock(start);
  // Commands must keep the story's time too, so the stage hosts the subgraphs again.
  const services: Services = {
    ...real,
    clock,
    // The story's people don't exist, so their mail stays in the outbox.
    config: { ...real.config, smtp: undefined },
    linkTo: (name) => hosts.get(name) ?? real.linkTo(name),
  };
  const hosts = new Map(subgraphs.map((one) => [one.name, hostSubgraph(services, one)]));

  const platform = serviceContext(services, null);
  const month = () => monthIn(real.config.timeZone, clock.now());

  /** Lets the jobs run, then moves the clock on, closing the months on the way. */
  async function wait(duration: number) {
    await drainJobs(services, tasksOf('all'));
    const [before, end] = [month(), later(clock.now(), duration)];
    // An hour at a time, so that a month closes when it would have.
    while (month() === before && clock.now() < end) {
      clock.advance(Math.min(hours(1), end.getTime() - clock.now().getTime()));
    }
    if (month() === before) return;
    await closeMonths.run(platform, null);
    await wait(end.getTime() - clock.now().getTime());
  }

  return {
    platform,
    as: ({ id, username = '' }: { id: string; username?: string }): Context => ({
      ...serviceContext(services, id),
      address: addresses[username] ?? elsewhere,
    }),
    wait,
  };
}

export type Stage = ReturnType<typeof createStage>;

export const euros = (amount: number) => amount * 100;
