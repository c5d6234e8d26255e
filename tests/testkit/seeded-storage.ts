import { onTestFinished } from 'vitest';
import { migratedTemplate } from './migrated-template';
import { startInProcess } from './parley';
import { createStorage } from './storage';

/** Empty storage that is removed when the test ends. */
export async function storageForTest(options) {
  const storage = await createStorage(options);
  onTestFinished(storage.remove);
  return storage;
}

/**
 * Storage that `seed` has filled through a Parley that is now stopped, for a test to start real
 * processes on. `moveTo` points the clients that `seed` made at one of those.
 */
export async function seededStorage(seed) {
  const storage = await storageForTest({ template: migratedTemplate });
  const parley = await startInProcess(storage.settings);
  const seeded = await seed(parley).finally(() => parley.jobsDone().finally(parley.stop));

  const moveTo = ({ url, logs }) => Object.assign(parley, { url, logs });
  return { ...storage, ...seeded, moveTo };
}
