import type { Feature } from '@parley/kit';
import { mailOfNewApiKey } from './api-key.mail';
import { ApiKeyResolver } from './api-key.resolver';

export { createApiKey } from './create-api-key';

export const apiKeyFeature: Feature = {
  resolvers: [ApiKeyResolver],
  consumers: [mailOfNewApiKey],
};
