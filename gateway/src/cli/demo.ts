import {
  createLog,
  isLoopback,
  readConfig,
  StartupError,
  systemClock,
  type Services,
} from '@parley/kit';
import { demoAccounts, demoPassword } from '@parley/schema';
import { demoProgress } from '../assembly/purpose';
import { startParley } from '../assembly/start-parley';
import { buildDemo } from '../demo/build-demo';
import { runUntilStopped } from './run-until-stopped';

export async function demo({ reset = false }: { reset?: boolean }) {
  const config = readConfig(process.env);
  if (!isLoopback(config.host)) {
    throw new StartupError(
      "The demo's passwords are public, so it listens on loopback only. Unset PARLEY_HOST.",
    );
  }
  const log = createLog(config.logLevel ?? 'warn');

  async function prepare(services: Services) {
    if ((await demoProgress(services)) === 'finished' && !reset) return;
    console.log('Writing the demo…');
    await buildDemo(services);
  }

  console.log('Opening the database…');
  const setup = { part: 'all', config, log, clock: systemClock, isDemo: true } as const;
  const parley = await startParley(setup, prepare);
  console.log(welcome(parley.url));
  await runUntilStopped(parley);
}

function welcome(url: string) {
  const accounts = Object.entries(demoAccounts).map(([name, who]) => `  ${name.padEnd(15)}${who}`);
  return `
Parley is ready at ${url}
The API's playground is at ${url}/playground, and Storybook at ${url}/storybook

Sign in with the password ${demoPassword} as:
${accounts.join('\n')}

Press Ctrl-C to stop.`;
}
