import type { Feature } from '@parley/kit';

export const termsFeature: Feature = {};
