import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { ProgramActivityResolver, researcherResolvers } from './activity.resolver';
import { eraseConnections, forgetOldConnections } from './forget-connections';
import { recordConnections } from './record-connections';

export const activityFeature: Feature = {
  resolvers: [ProgramActivityResolver, ...researcherResolvers],
  // The VPN server is nobody's account: its token is checked instead.
  commands: [handleCommand(commands.recordVpnConnections, everyone, recordConnections)],
  consumers: [eraseConnections],
  jobs: [forgetOldConnections],
};
