import type { Subgraph } from '@parley/kit';
import { Asset, AssetProgramsResolver } from './asset/asset.resolver';
import { ProgramResolver } from './program/program.resolver';
import { Program } from './program/program.type';
import { programViews } from './program/program.views';

export { acceptInvitation } from './invitation/accept-invitation';
export { inviteResearcher } from './invitation/invite-researcher';
export { launchProgram } from './program/launch-program';

export const programs: Subgraph = {
  name: 'programs',
  resolvers: [ProgramResolver, AssetProgramsResolver],
  entities: [Program, Asset],
  views: programViews,
};
