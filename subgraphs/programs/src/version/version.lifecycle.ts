import { roleHas, type ErrorCode, type Role, type VersionState } from '@parley/schema';

export const versionActions = [
  'EDIT',
  'SUBMIT',
  'APPROVE',
  'REFUSE',
  'PUBLISH',
  'ABANDON',
] as const;
export type VersionAction = (typeof versionActions)[number];

interface Step {
  from: readonly VersionState[];
  /** Editors act on an update. What has never started is edited and submitted as a program. */
  by: 'editor' | 'admin';
}

const lifecycle: Record<VersionAction, Step> = {
  EDIT: { from: ['DRAFT', 'VALIDATED'], by: 'editor' },
  SUBMIT: { from: ['DRAFT'], by: 'editor' },
  APPROVE: { from: ['IN_REVIEW'], by: 'admin' },
  REFUSE: { from: ['IN_REVIEW'], by: 'admin' },
  PUBLISH: { from: ['VALIDATED'], by: 'editor' },
  ABANDON: { from: ['DRAFT', 'IN_REVIEW', 'VALIDATED'], by: 'editor' },
};

export function barTo(
  action: VersionAction,
  version: { state: VersionState; isCurrent: boolean },
  role: Role | null,
): ErrorCode | undefined {
  const { from, by } = lifecycle[action];
  if (by === 'admin' ? role !== 'ADMIN' : !roleHas(role, 'program:edit')) return 'FORBIDDEN';
  const fits = from.includes(version.state) && (by === 'admin' || !version.isCurrent);
  return fits ? undefined : 'WRONG_VERSION_STATE';
}
