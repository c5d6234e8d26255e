import type { Feature } from '@parley/kit';
import { forgetOldLinks } from './link';
import { LinkResolver } from './link.resolver';
import { mailLink } from './mail-link';

export const linkFeature: Feature = {
  resolvers: [LinkResolver],
  consumers: [mailLink],
  jobs: [forgetOldLinks],
};
