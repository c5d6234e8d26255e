import { subgraphOf } from '@parley/kit';
import { centerFeature } from './center';
import { Organization, Program, User } from './entities';
import { figuresFeature } from './figures';
import { linkFeature } from './link';
import { rankingFeature } from './ranking/ranking.resolver';
import { readModelFeature } from './read-model/follow-events';
import { sections } from './voc.sections';

export { describeLink, linkWorkspace, protectLink } from './link/change-link';
export { inviteWorkspace, mintCode } from './link/invite-workspace';
export { rebuildReadModels } from './read-model/refresh';

export const voc = subgraphOf('voc', [
  { entities: [Organization, Program, User] },
  readModelFeature,
  figuresFeature,
  rankingFeature,
  linkFeature,
  centerFeature,
  { sections },
]);
