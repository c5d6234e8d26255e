import type { RunningParley } from '../assembly/start-parley';

export async function runUntilStopped({ stop, services }: RunningParley) {
  // The listeners stay: under npm, one Ctrl-C arrives twice, and the second must not kill us.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  services.log.info('Stopping');
  await stop();
}
