import type { ErrorCode, StrikeForceStatus } from '@parley/schema';
import { missingParts } from '../researcher/completeness';
import type { Profile } from '../researcher/load-profile';
import type { Request } from './strike-force.table';

export const decisions = ['SHORTLIST', 'VALIDATE', 'REFUSE', 'REMOVE'] as const;
export type Decision = (typeof decisions)[number];

export const strikeForceActions = ['REQUEST', ...decisions] as const;
type Action = (typeof strikeForceActions)[number];

interface Step {
  from: readonly StrikeForceStatus[];
  to: StrikeForceStatus;
  event: `strike-force-${string}`;
}

/** The researcher requests, and an admin takes every other step. */
export const lifecycle = {
  REQUEST: { from: ['NOT_REQUESTED'], to: 'REVIEWING', event: 'strike-force-requested' },
  SHORTLIST: { from: ['REVIEWING'], to: 'SHORTLISTED', event: 'strike-force-shortlisted' },
  VALIDATE: { from: ['SHORTLISTED'], to: 'VALIDATED', event: 'strike-force-validated' },
  REFUSE: {
    from: ['REVIEWING', 'SHORTLISTED'],
    to: 'NOT_REQUESTED',
    event: 'strike-force-refused',
  },
  REMOVE: { from: ['VALIDATED'], to: 'NOT_REQUESTED', event: 'strike-force-removed' },
} as const satisfies Record<Action, Step>;

export const allows = (status: StrikeForceStatus, action: Action) =>
  lifecycle[action].from.some((from) => from === status);

/** One calendar month after a refusal or removal. From 31 January, it is the end of February. */
export function nextRequestAt({ status, decidedAt }: Request) {
  if (status !== 'NOT_REQUESTED' || !decidedAt) return null;
  const next = new Date(decidedAt);
  next.setUTCMonth(next.getUTCMonth() + 1);
  if (next.getUTCDate() < decidedAt.getUTCDate()) next.setUTCDate(0);
  return next;
}

/** Why a researcher can't ask to join, if they can't. */
export function obstacleToRequest(profile: Profile, now: Date): ErrorCode | undefined {
  const request = profile.strikeForceRequest;
  if (!allows(request.status, 'REQUEST')) return 'WRONG_STRIKE_FORCE_STATUS';
  if (now < (nextRequestAt(request) ?? now)) return 'STRIKE_FORCE_TOO_SOON';
  return missingParts(profile).length > 0 ? 'PROFILE_INCOMPLETE' : undefined;
}
