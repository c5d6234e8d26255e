import type { IconName, Tone } from '@parley/ui-kit';
import type { TimelineEntryType } from '../../api/schema.gen';

export type EventType = Exclude<TimelineEntryType, 'COMMENTED' | 'NOTED'>;

export const entryLooks: Record<EventType, [icon: IconName, tone?: Tone]> = {
  SUBMITTED: ['send'],
  REVIEW_STARTED: ['eye', 'info'],
  ACCEPTED: ['check', 'success'],
  REJECTED: ['reject', 'danger'],
  REOPENED: ['history', 'info'],
  RESET: ['history', 'info'],
  REWARDED: ['money', 'success'],
  REWARD_SKIPPED: ['minus'],
  REWARD_DEFERRED: ['calendar', 'warning'],
  REWARD_CANCELLED: ['reject', 'danger'],
  CVSS_CHANGED: ['shield'],
  FIX_ANNOUNCED: ['jobs'],
  DOUBLE_CHECK_REQUESTED: ['refresh', 'caution'],
  DOUBLE_CHECK_CONFIRMED: ['check', 'success'],
  DOUBLE_CHECK_REFUTED: ['warning', 'danger'],
  DOUBLE_CHECK_CANCELLED: ['close'],
  FIXED: ['success', 'success'],
  CLOSED: ['inbox'],
  MEDIATION_REQUESTED: ['flag', 'warning'],
  MEDIATION_RESOLVED: ['flag', 'success'],
  RENAMED: ['edit'],
  ASSIGNED: ['user'],
  UNASSIGNED: ['user'],
  BLOCKED: ['lock', 'warning'],
  UNBLOCKED: ['key'],
  ORGANIZATION_RATED: ['award'],
  RESEARCHER_RATED: ['award'],
  COLLABORATOR_JOINED: ['users'],
  COLLABORATOR_LEFT: ['users'],
  VIDEO_ADDED: ['attachment'],
  VIDEO_DELETED: ['trash'],
};
