import type { ProgramInvitationStatus } from '@parley/schema';

export const invitationActions = ['ACCEPT', 'DECLINE', 'DELETE'] as const;
export type InvitationAction = (typeof invitationActions)[number];

/** Where each action takes an invitation. `GONE` is as if it had never been sent. */
export const lifecycle: Record<
  InvitationAction,
  Partial<Record<ProgramInvitationStatus, ProgramInvitationStatus | 'GONE'>>
> = {
  ACCEPT: { AWAITING: 'ACCEPTED' },
  DECLINE: { AWAITING: 'DECLINED' },
  DELETE: { AWAITING: 'GONE', DECLINED: 'GONE', ACCEPTED: 'REMOVED', REMOVED: 'GONE' },
};
