import type { Feature } from '@parley/kit';

export const apiKeyFeature: Feature = {};
