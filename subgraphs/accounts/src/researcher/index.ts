import type { Feature } from '@parley/kit';

export const researcherFeature: Feature = {};
