import { OFREPProvider } from '@openfeature/ofrep-provider';
import { OpenFeature, type Client, type Provider } from '@openfeature/server-sdk';
import { callOut, newId, type Config, type Context } from '@parley/kit';
import { flagKeys, type FlagKey } from '@parley/schema';
import { adminProvider } from './admin-provider';
import { RemoteFlag } from './remote-flag';

interface FlagSources {
  admins: Client;
  /** Empty unless a flag service is configured. */
  remote: Map<FlagKey, RemoteFlag>;
}

const sourcesByDatabase = new WeakMap<Context['db'], FlagSources>();

export function flagSourcesOf({ db, config: { flagService } }: Context) {
  const sources = sourcesByDatabase.get(db) ?? {
    admins: clientOf(adminProvider(db)),
    remote: new Map(flagService && remoteFlags(flagService)),
  };
  sourcesByDatabase.set(db, sources);
  return sources;
}

function remoteFlags({ url, token }: NonNullable<Config['flagService']>) {
  const client = clientOf(
    new OFREPProvider({
      baseUrl: url.replace(/\/+$/, ''),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      fetchImplementation: callOut,
    }),
  );
  return flagKeys.map((key) => [key, new RemoteFlag(client, key)] as const);
}

/** OpenFeature's API is one per process, so each installation's providers get domains of their own. */
function clientOf(provider: Provider) {
  const domain = newId('flags');
  return OpenFeature.setProvider(domain, provider).getClient(domain);
}
