import type { Feature } from '@parley/kit';

export const platformFeature: Feature = {};
