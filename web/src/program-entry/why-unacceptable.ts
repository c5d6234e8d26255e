import { dayInUtc } from '@parley/schema';
import { describeCode } from '../errors/describe-failure';
import type { InvitationFragment } from './invitation.gen';

/** Explains why the server doesn't let a researcher accept an invitation that still waits. */
export function whyUnacceptable({ status, mission, viewerActions }: InvitationFragment) {
  if (status !== 'AWAITING' || viewerActions.includes('ACCEPT')) return undefined;
  const isOver = mission && mission.endsOn < dayInUtc(new Date());
  return describeCode(isOver ? 'MISSION_OVER' : 'NOT_IN_AUDIENCE');
}
