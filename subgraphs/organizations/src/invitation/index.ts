import type { Feature } from '@parley/kit';

export const invitationFeature: Feature = {};
