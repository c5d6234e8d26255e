import { drainJobs, hostSubgraph, ManualClock, serviceContext, type Services } from '@parley/kit';
import { tasksOf } from '../assembly/tasks';
import { subgraphs } from '../subgraphs';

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

  return {
    platform: serviceContext(services, null),
    as: (user: { id: string }) => serviceContext(services, user.id),

    /** Lets the jobs run, then moves the clock on. */
    wait: async (duration: number) => {
      await drainJobs(services, tasksOf('all'));
      clock.advance(duration);
    },
  };
}

export type Stage = ReturnType<typeof createStage>;

export const euros = (amount: number) => amount * 100;
