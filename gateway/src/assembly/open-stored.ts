import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  createVault,
  folderFileStore,
  loadSecret,
  openDatabase,
  readInstallationFact,
  StartupError,
  type Config,
  type Database,
  type Log,
} from '@parley/kit';

/** Opens what a Parley has stored, be it the demo or a real one. It creates and migrates nothing. */
export async function openStored(config: Config, log: Log) {
  const { dataFolder, databaseUrl } = config;
  if (!databaseUrl && !existsSync(join(dataFolder, 'database'))) {
    throw new StartupError(
      `There is no database in ${dataFolder}. Set PARLEY_DATA_DIR or DATABASE_URL as the server has them.`,
    );
  }
  if (!config.secret && !existsSync(join(dataFolder, 'secret'))) {
    throw new StartupError(
      `There is no secret in ${dataFolder}. Set PARLEY_DATA_DIR and PARLEY_SECRET as the server has them.`,
    );
  }

  const vault = createVault(await loadSecret(config));
  const database = await openUnlessInUse(config, log);
  try {
    const purpose = await readInstallationFact(database, 'purpose');
    if (!purpose) throw new StartupError('No Parley has been started on this database.');
    const isDemo = purpose !== 'real';
    await refuseOtherSecret(database, vault.fingerprint('installation', ''));
    return { ...database, vault, files: folderFileStore(dataFolder, isDemo), isDemo };
  } catch (error) {
    await database.closeDatabase();
    throw error;
  }
}

async function openUnlessInUse(config: Config, log: Log) {
  try {
    return await openDatabase(config, log);
  } catch (error) {
    if (config.databaseUrl || !(error instanceof StartupError)) throw error;
    throw new StartupError(
      `Another Parley is using ${config.dataFolder}, and its built-in database opens in one process at a time. Stop it, then try again.`,
    );
  }
}

async function refuseOtherSecret(database: Database, ours: string) {
  const stored = await readInstallationFact(database, 'secret');
  if (stored !== undefined && stored !== ours) {
    throw new StartupError(
      'This database was first started with another secret. Set PARLEY_SECRET as the server has it.',
    );
  }
}
