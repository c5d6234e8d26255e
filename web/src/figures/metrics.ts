import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';

/** Each metric's name, then what the voc subgraph counts for it. */
const metrics = {
  received: [msg`Reports received`, msg`The reports that were submitted in the period.`],
  researchers: [msg`Researchers`, msg`The different authors of the period’s reports.`],
  new: [msg`New reports`, msg`The reports whose review has not begun.`],
  toReview: [msg`To review`, msg`The reports that wait for a verdict, new ones included.`],
  accepted: [
    msg`Reports accepted`,
    msg`The period’s reports whose verdict is now “To fix” or “Won’t fix”.`,
  ],
  valid: [
    msg`Valid reports`,
    msg`The reports that you submitted in the period and that are now accepted.`,
  ],
  wontFix: [msg`Won’t fix`, msg`The accepted reports whose risk is tolerated.`],
  rejected: [
    msg`Reports rejected`,
    msg`The period’s reports that are duplicates, not a bug, out of scope, informative or spam.`,
  ],
  duplicates: [msg`Duplicates`, msg`The reports of a vulnerability that was already known.`],
  notABug: [msg`Not a bug`, msg`The reports that were rejected as having no security impact.`],
  outOfScope: [msg`Out of scope`, msg`The reports that their program does not cover.`],
  informative: [msg`Informative`, msg`The reports that are true, but need no fix.`],
  spam: [msg`Spam`, msg`The submissions that were rejected as no real report.`],
  dropped: [
    msg`Closed with no verdict`,
    msg`The reports that their author withdrew, that closed on an unanswered question, or that were imported as closed.`,
  ],
  fixed: [msg`Reports fixed`, msg`The period’s reports that were closed as fixed.`],
  unfixed: [msg`Open vulnerabilities`, msg`The reports that are to fix and still open.`],
  awaitingReward: [
    msg`Awaiting a reward`,
    msg`The accepted reports that are at the reward step, or whose reward is deferred.`,
  ],
  rewarded: [
    msg`Reports rewarded`,
    msg`The period’s reports with a reward that was paid and not reversed.`,
  ],
  relevance: [
    msg`Relevance`,
    msg`Accepted reports over all those submitted in the period, reviewed or not.`,
  ],
  acceptanceRate: [
    msg`Acceptance rate`,
    msg`Accepted reports over those of the period that have a verdict.`,
  ],
  receivedOverTime: [
    msg`Reports received by severity`,
    msg`Each report counts on the day of its submission, with the severity that it has now.`,
  ],
  acceptedOverTime: [
    msg`Accepted reports by severity`,
    msg`Each accepted report counts on the day of its submission, with the severity that it has now.`,
  ],
  typesOverTime: [
    msg`Accepted reports by type`,
    msg`Each accepted report that has a type counts on the day of its submission. The period’s five commonest types are told apart.`,
  ],
  verdicts: [msg`Verdicts`, msg`The period’s reports by the verdict that they have now.`],
  severities: [
    msg`Severity distribution`,
    msg`The period’s accepted reports by the severity that they have now.`,
  ],
  topVulnerabilities: [
    msg`Top vulnerabilities`,
    msg`The commonest types among the period’s accepted reports.`,
  ],
  stages: [msg`Report stages`, msg`The period’s reports by the step that they are at now.`],
  risk: [msg`Risk assessment`, msg`The reports that are to fix and still open, by severity.`],
  processingTimes: [
    msg`Processing times`,
    msg`A report counts in the period in which it finished a stage, whenever it was submitted.`,
  ],
  triage: [msg`Time to triage`, msg`From a report’s submission to its present verdict.`],
  payment: [msg`Time to pay`, msg`From a report’s first acceptance to its reward.`],
  resolution: [msg`Time to resolve`, msg`From a report’s submission to its closing as fixed.`],
  median: [msg`Median`, msg`Half of the reports took less time.`],
  percentile90: [msg`90th percentile`, msg`Nine reports in ten took less time.`],
  cost: [
    msg`Total spent`,
    msg`What left the wallet in the period: rewards, bonuses, missions, fees and VAT. Reversed payments don’t count.`,
  ],
  rewards: [
    msg`Paid to researchers`,
    msg`The rewards, bonuses and missions that were paid in the period, before fees and VAT.`,
  ],
  averageReward: [
    msg`Average reward`,
    msg`The period’s rewards and bonuses over the reports that got one, before fees and VAT.`,
  ],
  cumulatedRewards: [
    msg`Cumulated rewards`,
    msg`The running total of rewards and bonuses since the chart’s start, before fees and VAT.`,
  ],
  expenses: [msg`Expenses`, msg`What left the wallet, on the day of each payment.`],
  balance: [
    msg`Wallet balance`,
    msg`What the wallets hold now, whatever the period or the type of program.`,
  ],
  refilled: [
    msg`Refilled`,
    msg`The refills that were confirmed in the period, whatever the type of program.`,
  ],
  estimatedCost: [
    msg`Estimated cost`,
    msg`What the program would pay for its unpaid reports and missions if every report in review were accepted, with fees and VAT.`,
  ],
  availableBudget: [
    msg`Available budget`,
    msg`The wallet’s balance less the estimated costs of all the organization’s programs.`,
  ],
  lastActivity: [
    msg`Last activity`,
    msg`The last submission, verdict, payment or closing, whatever the period.`,
  ],
  earnings: [
    msg`Total earned`,
    msg`Your shares of the rewards, bonuses and missions that were paid in the period, before VAT.`,
  ],
  averageRewards: [
    msg`Average reward by severity`,
    msg`Your share of rewards and bonuses for each report that was paid in the period.`,
  ],
  kudosByMonth: [msg`Kudos by month`, msg`The kudos that each month’s verdicts earned you.`],
  rank: [
    msg`Your rank`,
    msg`Your place in the Strike Force by the kudos earned in the period. Equal kudos share a place.`,
  ],
} satisfies Record<string, [name: MessageDescriptor, explanation: MessageDescriptor]>;

export type Metric = keyof typeof metrics;

/** Gives a metric's `title` and `explanation`, as the ui-kit's charts take them. */
export function useMetrics() {
  const { t } = useLingui();
  return (metric: Metric) => {
    const [name, explanation] = metrics[metric];
    return { title: t(name), explanation: t(explanation) };
  };
}
