import type { Feature } from '@parley/kit';

export const flagFeature: Feature = {};
