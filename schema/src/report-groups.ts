import type { UserKind } from './vocabulary';

const researcherGroups = ['DRAFT', 'PENDING', 'PENDING_REWARD'] as const;
const teamGroups = ['TO_REVIEW', 'TO_PAY', 'TO_FIX', 'TO_CLOSE'] as const;

/** What a report is waiting for, in each side's words. */
export const reportGroups = [...researcherGroups, ...teamGroups] as const;
export type ReportGroup = (typeof reportGroups)[number];

export const reportGroupsOf = (kind: UserKind): readonly ReportGroup[] =>
  kind === 'RESEARCHER' ? researcherGroups : teamGroups;
