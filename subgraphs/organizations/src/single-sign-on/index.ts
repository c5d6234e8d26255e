import type { Feature } from '@parley/kit';

export const singleSignOnFeature: Feature = {};
