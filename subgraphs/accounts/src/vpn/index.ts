import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { VpnConfigurationResolver } from './configuration.resolver';
import { eraseVpnConfigurations, forgetExpiredConfigurations } from './erase-configurations';
import { identifyClients } from './identify-clients';
import { readRevocationList } from './read-revocation-list';
import { VpnServerResolver } from './server.resolver';
import { mailOfNewConfiguration, mailOfRevocation } from './vpn.mail';

export { createVpnConfiguration } from './create-configuration';
export { setVpnServer } from './server';

export const vpnFeature: Feature = {
  resolvers: [VpnConfigurationResolver, VpnServerResolver],
  commands: [
    handleCommand(commands.readRevocationList, everyone, readRevocationList),
    handleCommand(commands.identifyVpnClients, everyone, identifyClients),
  ],
  consumers: [mailOfNewConfiguration, mailOfRevocation, eraseVpnConfigurations],
  jobs: [forgetExpiredConfigurations],
};
