import { Logger, type RunnerOptions } from 'graphile-worker';
import type { Database } from '../database/database';
import type { Log } from '../log';

export function queueOptions({ jobConnection }: Database, log: Log): RunnerOptions {
  const logger = new Logger(() => (level: string, message) => {
    if (level === 'error' || level === 'warning') log.warn({ from: 'job queue' }, message);
  });
  // Unless they are batched, the ends of jobs are recorded by promises that nothing waits for.
  const worker = { completeJobBatchDelay: 0, failJobBatchDelay: 0, maxPoolSize: 6 };
  return { ...jobConnection, logger, noHandleSignals: true, preset: { worker } };
}
