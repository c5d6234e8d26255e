import type { Feature } from '@parley/kit';

export const groupFeature: Feature = {};
