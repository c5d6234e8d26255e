import { Trans } from '@lingui/react/macro';
import type { AuditAction } from '@parley/schema';
import type { Sentence } from './sentence-parts';

export const triageSentences = {
  'report-withdrawn': ({ actor, report }) => (
    <Trans>
      {actor} withdrew report {report}.
    </Trans>
  ),
  'report-information-requested': ({ actor, report }) => (
    <Trans>
      {actor} asked for information on report {report}.
    </Trans>
  ),
  'report-information-cancelled': ({ actor, report }) => (
    <Trans>
      {actor} cancelled the question on report {report}.
    </Trans>
  ),
  'report-left-unanswered': ({ report }) => (
    <Trans>Report {report} was closed for want of an answer.</Trans>
  ),
  'report-labelled': ({ actor, report }) => (
    <Trans>
      {actor} changed the labels of report {report}.
    </Trans>
  ),
  'label-deleted': ({ actor }) => <Trans>{actor} deleted a label.</Trans>,
  'program-targets-set': ({ actor, program }) => (
    <Trans>
      {actor} set the response targets of {program}.
    </Trans>
  ),
  'program-intake-limits-set': ({ actor, program }) => (
    <Trans>
      {actor} set the limits on open reports of {program}.
    </Trans>
  ),
  'program-researcher-banned': ({ actor, user, program }) => (
    <Trans>
      {actor} banned {user} from {program}.
    </Trans>
  ),
  'program-researcher-unbanned': ({ actor, user, program }) => (
    <Trans>
      {actor} lifted the ban of {user} from {program}.
    </Trans>
  ),
} satisfies Partial<Record<AuditAction, Sentence>>;
