import { Trans } from '@lingui/react/macro';
import type { AuditAction } from '@parley/schema';
import type { Sentence } from './sentence-parts';

export const reportSentences = {
  'report-submitted': ({ actor, report }) => (
    <Trans>
      {actor} submitted report {report}.
    </Trans>
  ),
  'report-accepted': ({ actor, report }) => (
    <Trans>
      {actor} accepted report {report}.
    </Trans>
  ),
  'report-rejected': ({ actor, report }) => (
    <Trans>
      {actor} rejected report {report}.
    </Trans>
  ),
  'report-rewarded': ({ actor, report }) => (
    <Trans>
      {actor} rewarded report {report}.
    </Trans>
  ),
  'report-commented': ({ actor, report }) => (
    <Trans>
      {actor} commented on report {report}.
    </Trans>
  ),
  'comment-received': ({ actor, report }) => (
    <Trans>
      {actor} commented on report {report}.
    </Trans>
  ),
  'report-video-added': ({ actor, report }) => (
    <Trans>
      {actor} added a video to report {report}.
    </Trans>
  ),
  'report-video-deleted': ({ actor, report }) => (
    <Trans>
      {actor} deleted a video from report {report}.
    </Trans>
  ),
  'report-exported': ({ actor, report }) => (
    <Trans>
      {actor} exported report {report} as a PDF.
    </Trans>
  ),
  'report-read-by-admin': ({ actor, report }) => (
    <Trans>
      {actor} read report {report} as a platform admin.
    </Trans>
  ),
  'report-review-started': ({ actor, report }) => (
    <Trans>
      {actor} started the review of report {report}.
    </Trans>
  ),
  'report-cvss-changed': ({ actor, report }) => (
    <Trans>
      {actor} changed the CVSS vector of report {report}.
    </Trans>
  ),
  'report-reward-skipped': ({ actor, report }) => (
    <Trans>
      {actor} skipped the reward of report {report}.
    </Trans>
  ),
  'report-reward-deferred': ({ actor, report }) => (
    <Trans>
      {actor} deferred the reward of report {report}.
    </Trans>
  ),
  'report-reward-cancelled': ({ actor, report }) => (
    <Trans>
      {actor} cancelled the deferred reward of report {report}.
    </Trans>
  ),
  'report-fix-announced': ({ actor, report }) => (
    <Trans>
      {actor} announced a fix for report {report}.
    </Trans>
  ),
  'report-double_check_asked': ({ actor, report }) => (
    <Trans>
      {actor} asked for a double-check of report {report}.
    </Trans>
  ),
  'report-double_check_validated': ({ actor, report }) => (
    <Trans>
      {actor} confirmed the fix of report {report}.
    </Trans>
  ),
  'report-double_check_invalidated': ({ actor, report }) => (
    <Trans>
      {actor} found that report {report} is not fixed.
    </Trans>
  ),
  'report-double_check_cancelled': ({ actor, report }) => (
    <Trans>
      {actor} cancelled the double-check of report {report}.
    </Trans>
  ),
  'report-fixed': ({ actor, report }) => (
    <Trans>
      {actor} marked report {report} as fixed.
    </Trans>
  ),
  'report-closed': ({ actor, report }) => (
    <Trans>
      {actor} closed report {report}.
    </Trans>
  ),
  'report-reset': ({ actor, report }) => (
    <Trans>
      {actor} sent report {report} back to review.
    </Trans>
  ),
  'report-reopened': ({ actor, report }) => (
    <Trans>
      {actor} reopened report {report}.
    </Trans>
  ),
  'report-blocked': ({ actor, report }) => (
    <Trans>
      {actor} blocked report {report}.
    </Trans>
  ),
  'report-unblocked': ({ actor, report }) => (
    <Trans>
      {actor} unblocked report {report}.
    </Trans>
  ),
  'report-renamed': ({ actor, report }) => (
    <Trans>
      {actor} changed the alias of report {report}.
    </Trans>
  ),
  'report-assigned': ({ actor, user, report }) => (
    <Trans>
      {actor} assigned report {report} to {user}.
    </Trans>
  ),
  'report-unassigned': ({ actor, user, report }) => (
    <Trans>
      {actor} unassigned {user} from report {report}.
    </Trans>
  ),
  'report-comment-edited': ({ actor, report }) => (
    <Trans>
      {actor} edited a comment on report {report}.
    </Trans>
  ),
  'report-noted': ({ actor, report }) => (
    <Trans>
      {actor} added an internal note to report {report}.
    </Trans>
  ),
  'report-note-edited': ({ actor, report }) => (
    <Trans>
      {actor} edited an internal note on report {report}.
    </Trans>
  ),
  'report-mediation-requested': ({ actor, report }) => (
    <Trans>
      {actor} asked for mediation on report {report}.
    </Trans>
  ),
  'report-mediation-resolved': ({ actor, report }) => (
    <Trans>
      {actor} recorded the outcome of a mediation on report {report}.
    </Trans>
  ),
  'report-disclosure-proposed': ({ actor, report }) => (
    <Trans>
      {actor} proposed a disclosure of report {report}.
    </Trans>
  ),
  'report-disclosure-agreed': ({ actor, report }) => (
    <Trans>
      {actor} agreed to the disclosure of report {report}.
    </Trans>
  ),
  'report-disclosure-declined': ({ actor, report }) => (
    <Trans>
      {actor} declined the disclosure of report {report}.
    </Trans>
  ),
  'report-disclosure-withdrawn': ({ actor, report }) => (
    <Trans>
      {actor} called off a version of the disclosure of report {report}.
    </Trans>
  ),
  'report-disclosure-published': ({ report }) => (
    <Trans>The disclosure of report {report} was published.</Trans>
  ),
  'report-disclosure-taken-down': ({ actor, report }) => (
    <Trans>
      {actor} took down the disclosure of report {report}.
    </Trans>
  ),
  'report-researcher-rated': ({ actor, report }) => (
    <Trans>
      {actor} rated the researcher of report {report}.
    </Trans>
  ),
  'report-organization-rated': ({ actor, report }) => (
    <Trans>
      {actor} rated the organization for report {report}.
    </Trans>
  ),
} satisfies Partial<Record<AuditAction, Sentence>>;
