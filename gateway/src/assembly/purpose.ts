import {
  readInstallationFact,
  StartupError,
  writeInstallationFact,
  type Services,
} from '@parley/kit';

/** The demo's passwords are public, so a database serves either it or real use, and never both. */
export async function claimForRealUse(services: Services) {
  const purpose = await readInstallationFact(services, 'purpose');
  if (purpose === undefined) await writeInstallationFact(services, 'purpose', 'real');
  else if (purpose !== 'real') {
    throw new StartupError(
      'This database holds the demo, whose passwords are public. Choose another with PARLEY_DATA_DIR or DATABASE_URL.',
    );
  }
}

/** Tells how far the demo in this database has got. A real installation's database is refused. */
export async function demoProgress(services: Services) {
  const purpose = await readInstallationFact(services, 'purpose');
  if (purpose === 'real') {
    throw new StartupError(
      'This database holds a real installation, which the demo never touches. Choose another with PARLEY_DATA_DIR or DATABASE_URL.',
    );
  }
  if (purpose === undefined) return 'none';
  return purpose === 'demo' ? 'finished' : 'unfinished';
}

export const recordDemoProgress = (services: Services, progress: 'unfinished' | 'finished') =>
  writeInstallationFact(services, 'purpose', progress === 'finished' ? 'demo' : 'unfinished demo');
