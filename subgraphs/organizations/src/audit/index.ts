import type { Feature } from '@parley/kit';

export const auditFeature: Feature = {};
