import { Logger, type RunnerOptions } from 'graphile-worker';
import type { Database } from '../database/database';
import type { Log } from '../log';

export function queueOptions({ jobConnection }: Database, log: Log): RunnerOptions {
  const logger = new Logger(() => (level: string, message) => {
    if (level === 'error' || level === 'warning') log.warn({ from: 'job queue' }, message);
  });
  return { ...jobConnection, logger, noHandleSignals: true, maxPoolSize: 6 };
}
