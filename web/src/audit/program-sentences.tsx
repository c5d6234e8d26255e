import { Plural, Trans } from '@lingui/react/macro';
import type { AuditAction } from '@parley/schema';
import type { Sentence } from './sentence-parts';

export const programSentences = {
  'program-created': ({ actor, program }) => (
    <Trans>
      {actor} created the program {program}.
    </Trans>
  ),
  'pentest-exported': ({ actor, program }) => (
    <Trans>
      {actor} exported the pentest {program} as a PDF.
    </Trans>
  ),
  'program-updated': ({ actor, program }) => (
    <Trans>
      {actor} edited the program {program}.
    </Trans>
  ),
  'program-submitted': ({ actor, program }) => (
    <Trans>
      {actor} sent {program} for review.
    </Trans>
  ),
  'program-approved': ({ actor, program }) => (
    <Trans>
      {actor} approved {program}.
    </Trans>
  ),
  'program-refused': ({ actor, program }) => (
    <Trans>
      {actor} refused {program}.
    </Trans>
  ),
  'program-started': ({ actor, program }) => (
    <Trans>
      {actor} started {program}.
    </Trans>
  ),
  'program-paused': ({ actor, program }) => (
    <Trans>
      {actor} paused {program}.
    </Trans>
  ),
  'program-resumed': ({ actor, program }) => (
    <Trans>
      {actor} resumed {program}.
    </Trans>
  ),
  'program-archived': ({ actor, program }) => (
    <Trans>
      {actor} archived {program}.
    </Trans>
  ),
  'program-deleted': ({ actor, program }) => (
    <Trans>
      {actor} deleted the program {program}.
    </Trans>
  ),
  'program-moved': ({ actor, program }) => (
    <Trans>
      {actor} moved {program} to another asset.
    </Trans>
  ),

  'program-version-submitted': ({ actor, program }) => (
    <Trans>
      {actor} sent an update of {program} for review.
    </Trans>
  ),
  'program-version-approved': ({ actor, program }) => (
    <Trans>
      {actor} approved an update of {program}.
    </Trans>
  ),
  'program-version-refused': ({ actor, program }) => (
    <Trans>
      {actor} refused an update of {program}.
    </Trans>
  ),
  'program-version-published': ({ actor, program }) => (
    <Trans>
      {actor} published an update of {program}.
    </Trans>
  ),
  'program-version-abandoned': ({ actor, program }) => (
    <Trans>
      {actor} abandoned an update of {program}.
    </Trans>
  ),

  'program-role-set': ({ actor, user, program, role }) => (
    <Trans>
      {actor} gave {user} the role {role} in {program}.
    </Trans>
  ),
  'program-role-removed': ({ actor, user, program }) => (
    <Trans>
      {actor} took away the role that {user} had been given in {program}.
    </Trans>
  ),

  'program-invitation-sent': ({ actor, user, program }) => (
    <Trans>
      {actor} invited {user} to {program}.
    </Trans>
  ),
  'program-invitation-accepted': ({ actor, program }) => (
    <Trans>
      {actor} accepted an invitation to {program}.
    </Trans>
  ),
  'program-invitation-declined': ({ actor, program }) => (
    <Trans>
      {actor} declined an invitation to {program}.
    </Trans>
  ),
  'program-invitation-deleted': ({ actor, user, program }) => (
    <Trans>
      {actor} deleted the invitation of {user} to {program}.
    </Trans>
  ),
  'program-joined': ({ actor, program }) => (
    <Trans>
      {actor} joined {program}.
    </Trans>
  ),
  'program-terms-accepted': ({ actor, program }) => (
    <Trans>
      {actor} accepted the terms of {program}.
    </Trans>
  ),

  'program-issue-raised': ({ actor, program }) => (
    <Trans>
      {actor} raised an issue on {program}.
    </Trans>
  ),
  'program-issue-solved': ({ actor, program }) => (
    <Trans>
      {actor} marked an issue on {program} as solved.
    </Trans>
  ),
  'program-issue-dismissed': ({ actor, program }) => (
    <Trans>
      {actor} marked an issue on {program} as not found.
    </Trans>
  ),
  'program-message-sent': ({ actor, program }) => (
    <Trans>
      {actor} wrote to the researchers of {program}.
    </Trans>
  ),
  'program-checklist-completed': ({ actor, program }) => (
    <Trans>
      {actor} completed the checklist of {program}.
    </Trans>
  ),
  'program-reports-exported': ({ actor, program }) => (
    <Trans>
      {actor} exported reports of {program} as CSV.
    </Trans>
  ),
  'program-reports-imported': ({ actor, hasActor, program, count }) =>
    hasActor ? (
      <Trans>
        {actor} imported <Plural value={count} one="# report" other="# reports" /> into {program}.
      </Trans>
    ) : (
      <Trans>
        The operator imported <Plural value={count} one="# report" other="# reports" /> into{' '}
        {program} from the command line.
      </Trans>
    ),

  'operation-request-sent': ({ actor }) => <Trans>{actor} asked for an operation.</Trans>,
  'operation-request-accepted': ({ actor }) => (
    <Trans>{actor} accepted a request for an operation.</Trans>
  ),
  'operation-request-declined': ({ actor }) => (
    <Trans>{actor} declined a request for an operation.</Trans>
  ),
  'operation-request-withdrawn': ({ actor }) => (
    <Trans>{actor} withdrew a request for an operation.</Trans>
  ),
} satisfies Partial<Record<AuditAction, Sentence>>;
