import { createLog, readConfig, systemClock } from '@parley/kit';
import type { Part } from '../assembly/open-services';
import { claimForRealUse } from '../assembly/purpose';
import { startParley } from '../assembly/start-parley';
import { runUntilStopped } from './run-until-stopped';

export async function serve(part: Part) {
  const config = readConfig(process.env);
  const log = createLog(config.logLevel ?? 'info');
  const setup = { part, config, log, clock: systemClock, isDemo: false };

  const parley = await startParley(setup, claimForRealUse);
  console.log(`Parley${part === 'all' ? '' : ` (${part})`} is ready at ${parley.url}`);
  await runUntilStopped(parley);
}
