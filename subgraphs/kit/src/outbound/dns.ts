// Questions about the names that customers give.

import { lookup, Resolver } from 'node:dns/promises';
import { seconds } from '../clock';
import type { Services } from '../context';

export type Network = Pick<Services, 'config' | 'isDemo'>;

/** The demo's domains are made up, so it asks no name server unless it is given one. */
export const asksNameServers = ({ config, isDemo }: Network) =>
  !isDemo || config.nameServers.length > 0;

function resolverOf({ config }: Network) {
  const resolver = new Resolver({ timeout: seconds(1.5), tries: 2 });
  if (config.nameServers.length > 0) resolver.setServers(config.nameServers);
  return resolver;
}

const nothing = () => [];

/** Empty if the name has none, or if no name server answers. */
export async function txtRecordsOf(network: Network, name: string) {
  if (!asksNameServers(network)) return [];
  const records = await resolverOf(network).resolveTxt(name).catch(nothing);
  return records.map((pieces) => pieces.join(''));
}

/** Empty if the name has none, or if no name server answers. */
export async function addressesOf(network: Network, name: string): Promise<string[]> {
  if (!asksNameServers(network)) return [];
  if (network.config.nameServers.length === 0) {
    const found = await lookup(name, { all: true }).catch(nothing);
    return found.map(({ address }) => address);
  }
  const resolver = resolverOf(network);
  const families = [resolver.resolve4(name), resolver.resolve6(name)];
  return (await Promise.all(families.map((family) => family.catch(nothing)))).flat();
}
