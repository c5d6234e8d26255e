import { acceptReasons, dropReasons, rejectReasons, reportStatuses } from '@parley/schema';
import type { LinkedFilter } from '../report-list/write-address';
import type { SpanFieldsFragment } from './figures.gen';

/** The address of a list of reports. A widget has none where the viewer may not see them. */
export type LinkTo = (filter: LinkedFilter) => string;

const submitted = reportStatuses.filter((status) => status !== 'DRAFT');

/** The filter that lists exactly what each figure counts. No filter lists `rewarded`. */
export const reportsBehind = {
  received: {},
  new: { statuses: ['REVIEW_NEW'] },
  toReview: { acceptances: ['NOT_REVIEWED'] },
  accepted: { acceptances: acceptReasons },
  toFix: { acceptances: ['TO_FIX'] },
  wontFix: { acceptances: ['WONT_FIX'] },
  rejected: { acceptances: rejectReasons },
  duplicates: { acceptances: ['DUPLICATE'] },
  notABug: { acceptances: ['NOT_A_BUG'] },
  outOfScope: { acceptances: ['OUT_OF_SCOPE'] },
  informative: { acceptances: ['INFORMATIVE'] },
  spam: { acceptances: ['SPAM'] },
  dropped: { acceptances: dropReasons },
  rewarding: { statuses: ['REWARDING'] },
  fixing: { statuses: submitted.filter((status) => status.startsWith('REMEDIATION')) },
  closed: { statuses: ['CLOSED'] },
  fixed: { statuses: ['CLOSED'], acceptances: ['TO_FIX'] },
  unfixed: { statuses: submitted.filter((status) => status !== 'CLOSED'), acceptances: ['TO_FIX'] },
  awaitingReward: { group: 'TO_PAY' },
} as const satisfies Record<string, LinkedFilter>;

/** Gives the address behind a count of the span's reports, unless there is none to open. */
export const linksIn =
  ({ since, before }: SpanFieldsFragment, linkTo: LinkTo | undefined) =>
  (count: number, filter: LinkedFilter) => {
    if (count === 0) return undefined;
    const isAllTime = since === null && Date.parse(before) > Date.now();
    return linkTo?.(
      isAllTime ? filter : { ...filter, submittedSince: since, submittedBefore: before },
    );
  };

export type Links = ReturnType<typeof linksIn>;
