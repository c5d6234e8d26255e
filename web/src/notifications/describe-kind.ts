import { t } from '@lingui/core/macro';
import type { NotificationKind, UserKind } from '@parley/schema';

type Words = [label: string, toTeam: string, toResearcher?: string];

/** What a kind of notification covers, for this kind of account. */
export function describeKind(kind: NotificationKind, reader: UserKind) {
  const kinds: Record<NotificationKind, Words> = {
    NEW_REPORTS: [t`New reports`, t`Each report that is sent to one of your programs.`],
    COMMENTS: [
      t`Comments`,
      t`Comments and internal notes on the reports that you watch.`,
      t`Comments on your reports.`,
    ],
    REPORT_REQUESTS: [
      t`Requests and answers`,
      t`Reports assigned to you, mentions, announced fixes, double-checks and mediations.`,
      t`Questions, double-checks, mediations and invitations to share a report.`,
    ],
    REPORT_PROGRESS: [
      t`Progress of reports`,
      t`Verdicts, rewards and the other steps of the reports that you watch.`,
      t`Verdicts, rewards and the other steps of your reports.`,
    ],
    DEADLINES: [
      t`Deadlines`,
      t`Reports that are nearly due or overdue: yours, and those with no assignee.`,
    ],
    PROGRAMS: [
      t`Programs`,
      t`Approvals, answers to invitations, and issues that researchers raise.`,
      t`Invitations, new versions and pauses. A team’s messages are always sent.`,
    ],
    MONEY: [
      t`Payments`,
      t`Refills, refunds, invoices and a low balance, if you handle billing.`,
      t`Identity checks, missions, bills and payouts.`,
    ],
    INTEGRATIONS: [t`Integrations`, t`A webhook, a connected service or a ticket that fails.`],
    ACCOUNT: [
      t`Account`,
      t`Changes to your role, and to your organization’s plan and VOC links.`,
      t`Decisions on your place in the Strike Force.`,
    ],
  };
  const [label, toTeam, toResearcher = toTeam] = kinds[kind];
  return { label, description: reader === 'RESEARCHER' ? toResearcher : toTeam };
}
