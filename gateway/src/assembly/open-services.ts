import {
  createVault,
  folderFileStore,
  hostSubgraph,
  loadSecret,
  migrate,
  openDatabase,
  refuseOtherSecret,
  remoteLink,
  StartupError,
  subgraphUrlSetting,
  type Clock,
  type Config,
  type Host,
  type Link,
  type Log,
  type Services,
} from '@parley/kit';
import { adoptProvider } from '@parley/payments';
import type { SubgraphName } from '@parley/schema';
import { subgraphs } from '../subgraphs';
import { refuseOtherPurpose } from './purpose';

/** What a process runs: everything, the gateway alone, or one subgraph with its jobs. */
export type Part = 'all' | 'gateway' | SubgraphName;

export interface Setup {
  part: Part;
  config: Config;
  isDemo: boolean;
  clock: Clock;
  log: Log;
}

export const subgraphsOf = (part: Part) =>
  subgraphs.filter(({ name }) => part === 'all' || part === name);

/** Opens the database, brings it up to date, and links this process to every subgraph. */
export async function openServices({ part, ...setup }: Setup) {
  const { log, isDemo } = setup;
  // The demo's money is made up, so no provider may hear of it.
  const config = isDemo ? { ...setup.config, mangopay: undefined } : setup.config;
  if (part !== 'all' && !config.databaseUrl) {
    throw new StartupError('Separate processes share a PostgreSQL database: set DATABASE_URL.');
  }
  const secret = await loadSecret(config);
  const hosts = new Map<SubgraphName, Host>();
  const remotes = new Map<SubgraphName, Link>();

  for (const { name } of subgraphs.filter((subgraph) => !subgraphsOf(part).includes(subgraph))) {
    const url = config.subgraphUrls.get(name);
    if (!url) throw new StartupError(`Set ${subgraphUrlSetting(name)} to the address of ${name}.`);
    remotes.set(name, remoteLink({ subgraph: name, url, secret, log }));
  }

  function linkTo(name: SubgraphName) {
    const link = hosts.get(name) ?? remotes.get(name);
    if (!link) throw new Error(`There is no subgraph ${name}.`);
    return link;
  }

  const database = await openDatabase(config, log);
  const files = folderFileStore(config.dataFolder, isDemo);
  const services: Services = {
    ...setup,
    config,
    ...database,
    files,
    vault: createVault(secret),
    linkTo,
  };
  try {
    for (const subgraph of subgraphsOf(part)) {
      hosts.set(subgraph.name, hostSubgraph(services, subgraph));
    }
    await refuseOtherPurpose(database, isDemo);
    await migrate(database, subgraphs, log);
    if (!isDemo) await refuseOtherSecret(services);
    if (!isDemo && hosts.has('payments')) await adoptProvider(services);
  } catch (error) {
    await database.closeDatabase();
    throw error;
  }
  return { services, hosts, secret };
}
