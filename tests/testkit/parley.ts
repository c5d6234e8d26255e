import { claimForRealUse, startParley, tasksOf } from '@parley/gateway';
import { createLog, ManualClock, readConfig, serviceContext } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, vi } from 'vitest';
import { createStorage } from './storage';

/** Starts the whole product in this process, with a clock that stands still and a log to read. */
export async function startInProcess(settings) {
  const logs = [];
  const clock = new ManualClock(new Date());
  const log = createLog('trace', { write: (line) => logs.push(JSON.parse(line)) });
  const setup = { part: 'all', config: readConfig(settings), log, clock, isDemo: false };
  const running = await startParley(setup, claimForRealUse);

  const dueJobs = () => running.services.db.$count(sql`graphile_worker.jobs`, sql`run_at <= now()`);
  const jobsDone = () => vi.waitUntil(async () => (await dueJobs()) === 0, { timeout: 60_000 });

  /** Does what the workers do each hour. */
  async function runChores() {
    const chores = tasksOf('all').filter(({ isChore }) => isChore);
    for (const chore of chores) await chore.run(serviceContext(running.services, null));
    await jobsDone();
  }
  return { ...running, clock, logs, jobsDone, runChores };
}

/**
 * One installation for a test file. Its tests keep apart by each making a tenant of their own.
 * `settings` can be a function, for those that name a server which has yet to start.
 */
export function useParley(settings = {}) {
  const parley = {};
  let storage;

  beforeAll(async () => {
    storage = await createStorage();
    const own = typeof settings === 'function' ? await settings() : settings;
    const started = await startInProcess({ ...storage.settings, ...own });
    Object.assign(parley, started, { folder: storage.folder });
  });
  afterAll(async () => {
    await parley.stop?.();
    await storage.remove();
  });
  return parley;
}
