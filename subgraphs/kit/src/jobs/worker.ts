import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { parseCronItems, run, type TaskList, type WorkerEvents } from 'graphile-worker';
import { seconds } from '../clock';
import { serviceContext, type Services } from '../context';
import { describeError } from '../log';
import { startHeartbeat } from './heartbeat';
import { jobEnvelope, type Task } from './job';
import { lanesOf, type Lane } from './lanes';
import { patientPool } from './patient-pool';
import { queueOptions } from './queue-options';

/** Runs these tasks' jobs as they come, until the function that it returns is called. */
export function startWorker(services: Services, tasks: Task[]) {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function keepWorking(lane: Lane) {
    while (!signal.aborted) {
      await work(services, lane, signal).catch((error: unknown) => {
        services.log.error({ error }, 'The worker stopped, and will start again');
      });
      await setTimeout(seconds(2), null, { signal }).catch(() => null);
    }
  }

  const working = lanesOf(tasks).map(keepWorking);
  return async function stopWorker() {
    stopping.abort();
    await Promise.all(working);
  };
}

async function work(services: Services, lane: Lane, signal: AbortSignal) {
  const { tasks, concurrency, tuning } = lane;
  let stopHeartbeat: (() => Promise<void>) | undefined;
  const events: WorkerEvents = new EventEmitter();
  const inHand = jobsInHand(events);
  events.once('pool:create', ({ workerPool: { id } }) => {
    stopHeartbeat = startHeartbeat(services, { id, inHand });
  });

  const runner = await run({
    ...queueOptions(patientPool(services, signal), services.log, tuning),
    taskList: taskList(services, tasks, signal),
    concurrency,
    pollInterval: seconds(2),
    parsedCronItems: hourlyChores(tasks, services.config.choreMinute),
    events,
  });
  const stop = () => void runner.stop().catch(() => 'It had already stopped.');
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();

  try {
    await runner.promise;
  } finally {
    signal.removeEventListener('abort', stop);
    await stopHeartbeat?.();
  }
}

/** PGlite gives an id as a number. */
interface Fetched {
  id: string | number;
}

function jobsInHand(events: WorkerEvents) {
  const ids = new Set<string>();
  const take = (jobs: Fetched[]) => jobs.forEach(({ id }) => ids.add(String(id)));
  const drop = (jobs: Fetched[]) => jobs.forEach(({ id }) => ids.delete(String(id)));
  events.on('localQueue:getJobs:complete', ({ jobs }) => take(jobs));
  events.on('localQueue:returnJobs', ({ jobs }) => drop(jobs));
  events.on('job:start', ({ job }) => take([job]));
  events.on('job:complete', ({ job }) => drop([job]));
  return ids;
}

function hourlyChores(tasks: Task[], minute: number) {
  const chores = tasks.filter(({ isChore }) => isChore);
  return parseCronItems(
    chores.map(({ name }) => ({
      task: name,
      match: `${minute} * * * *`,
      payload: { requestId: name, actorId: null, payload: null },
    })),
  );
}

function taskList(services: Services, tasks: Task[], stopping: AbortSignal): TaskList {
  return Object.fromEntries(
    tasks.map((task) => [
      task.name,
      (envelope: unknown) => perform(services, task, envelope, stopping),
    ]),
  );
}

async function perform(services: Services, task: Task, envelope: unknown, stopping: AbortSignal) {
  const { actorId, requestId, payload } = jobEnvelope.parse(envelope);
  const ctx = { ...serviceContext(services, actorId, requestId), stopping };
  const stopTimer = services.metrics.jobs.startTimer({ task: task.name });
  await task.run(ctx, payload).catch((error: unknown) => {
    stopTimer({ outcome: 'failed' });
    if (error === stopping.reason) ctx.log.info({ job: task.name }, 'Job stopped with its worker');
    else ctx.log.error({ job: task.name, error }, 'Job failed, and will be tried again');
    // The queue stores and logs what is thrown, so it gets only what may be logged.
    throw new Error(describeError(error).message);
  });
  const ms = Math.round(stopTimer({ outcome: 'done' }) * 1000);
  ctx.log.debug({ job: task.name, ms }, 'Job done');
}
