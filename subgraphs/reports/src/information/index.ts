import type { Feature } from '@parley/kit';
import { chaseAnswers } from './chase-answers';
import { InformationResolver } from './information.resolver';

export const informationFeature: Feature = {
  resolvers: [InformationResolver],
  jobs: [chaseAnswers],
};
