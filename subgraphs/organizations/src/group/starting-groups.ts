import type { Context } from '@parley/kit';

export const createStartingGroups = (_ctx: Context, _organizationId: string) => Promise.resolve();
