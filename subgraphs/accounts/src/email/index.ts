import type { Feature } from '@parley/kit';
import { warnPreviousAddress } from './email.mail';
import { EmailResolver } from './email.resolver';

export const emailFeature: Feature = {
  resolvers: [EmailResolver],
  consumers: [warnPreviousAddress],
};
