import type { Feature } from '@parley/kit';

export const vpnFeature: Feature = {};
