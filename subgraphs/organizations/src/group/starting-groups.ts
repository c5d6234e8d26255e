import type { Context } from '@parley/kit';
import { groups } from './group.table';

const startingGroups = [
  { kind: 'STRIKE_FORCE', accessMode: 'ON_INVITATION', name: 'Strike Force (on invitation)' },
  { kind: 'STRIKE_FORCE', accessMode: 'OPEN', name: 'Strike Force (open)' },
  { kind: 'ALL_RESEARCHERS', accessMode: 'OPEN', name: 'All researchers (open)' },
] as const;

export async function createStartingGroups({ db, clock }: Context, organizationId: string) {
  const createdAt = clock.now();
  await db
    .insert(groups)
    .values(startingGroups.map((group) => ({ ...group, organizationId, createdAt })));
}
