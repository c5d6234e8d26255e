import { firstAdminPath } from '@parley/accounts';
import { createLog, readConfig, serviceContext, systemClock } from '@parley/kit';
import type { Part } from '../assembly/open-services';
import { claimForRealUse } from '../assembly/purpose';
import { startParley, type RunningParley } from '../assembly/start-parley';
import { runUntilStopped } from './run-until-stopped';

export async function serve(part: Part) {
  const config = readConfig(process.env);
  const log = createLog(config.logLevel ?? 'info');
  const setup = { part, config, log, clock: systemClock, isDemo: false };

  const parley = await startParley(setup, claimForRealUse);
  if (part === 'all' || part === 'accounts') await offerFirstAdmin(parley, part);
  console.log(`Parley${part === 'all' ? '' : ` (${part})`} is ready at ${parley.url}`);
  await runUntilStopped(parley);
}

/** On standard output, and never in the log: whoever opens the link runs the installation. */
async function offerFirstAdmin({ services, url }: RunningParley, part: Part) {
  const path = await firstAdminPath(serviceContext(services, null));
  if (!path) return;
  const site = services.config.publicUrl ?? (part === 'all' ? url : undefined);
  const link = site ? new URL(path, site).href : `${path} on the gateway`;
  console.log(`There is no admin yet. To become one, open ${link}`);
}
