import { Trans } from '@lingui/react/macro';
import type { AuditAction } from '@parley/schema';
import type { Sentence } from './sentence-parts';

export const organizationSentences = {
  'organization-created': ({ actor }) => <Trans>{actor} created the organization.</Trans>,
  'organization-updated': ({ actor }) => <Trans>{actor} changed the organization’s profile.</Trans>,
  'audit-log-exported': ({ actor }) => <Trans>{actor} exported the audit log.</Trans>,
  'organization-archive-requested': ({ actor }) => (
    <Trans>{actor} asked for an archive of the organization’s data.</Trans>
  ),
  'organization-archive-downloaded': ({ actor }) => (
    <Trans>{actor} downloaded an archive of the organization’s data.</Trans>
  ),
  'invitation-sent': ({ actor, invitee, role }) => (
    <Trans>
      {actor} invited {invitee} as {role}.
    </Trans>
  ),
  'invitation-resent': ({ actor, invitee }) => (
    <Trans>
      {actor} sent the invitation to {invitee} again.
    </Trans>
  ),
  'invitation-role-changed': ({ actor, invitee, previousRole, role }) => (
    <Trans>
      {actor} changed the role offered to {invitee} from {previousRole} to {role}.
    </Trans>
  ),
  'invitation-deleted': ({ actor, invitee }) => (
    <Trans>
      {actor} withdrew the invitation to {invitee}.
    </Trans>
  ),
  'invitation-accepted': ({ invitee, user }) => (
    <Trans>
      The invitation to {invitee} was accepted by {user}.
    </Trans>
  ),
  'member-joined': ({ actor, role, user, isOnActor }) =>
    isOnActor ? (
      <Trans>
        {actor} joined the organization as {role}.
      </Trans>
    ) : (
      <Trans>
        {actor} added {user} to the organization as {role}.
      </Trans>
    ),
  'member-role-changed': ({ actor, previousRole, role, user }) => (
    <Trans>
      {actor} changed the role of {user} from {previousRole} to {role}.
    </Trans>
  ),
  'member-removed': ({ actor, user, isOnActor }) =>
    isOnActor ? (
      <Trans>{actor} left the organization.</Trans>
    ) : (
      <Trans>
        {actor} removed {user} from the organization.
      </Trans>
    ),
  'billing-access-granted': ({ actor, user }) => (
    <Trans>
      {actor} gave billing access to {user}.
    </Trans>
  ),
  'billing-access-revoked': ({ actor, user }) => (
    <Trans>
      {actor} took billing access away from {user}.
    </Trans>
  ),
  'ownership-transferred': ({ actor, user }) => (
    <Trans>
      {actor} transferred the organization to {user}.
    </Trans>
  ),

  'asset-created': ({ actor, asset }) => (
    <Trans>
      {actor} created the asset {asset}.
    </Trans>
  ),
  'asset-updated': ({ actor, asset }) => (
    <Trans>
      {actor} changed the asset {asset}.
    </Trans>
  ),
  'asset-activated': ({ actor, asset }) => (
    <Trans>
      {actor} activated the asset {asset}.
    </Trans>
  ),
  'asset-deactivated': ({ actor, asset }) => (
    <Trans>
      {actor} deactivated the asset {asset}.
    </Trans>
  ),
  'asset-deleted': ({ actor, asset }) => (
    <Trans>
      {actor} deleted the asset {asset}.
    </Trans>
  ),
  'asset-member-added': ({ actor, asset, user }) => (
    <Trans>
      {actor} added {user} to the team of {asset}.
    </Trans>
  ),
  'asset-member-removed': ({ actor, asset, user }) => (
    <Trans>
      {actor} removed {user} from the team of {asset}.
    </Trans>
  ),
  'asset-owner-changed': ({ actor, asset, user }) => (
    <Trans>
      {actor} made {user} the owner of {asset}.
    </Trans>
  ),
  'group-created': ({ actor, group }) => (
    <Trans>
      {actor} created the group {group}.
    </Trans>
  ),
  'group-updated': ({ actor, group }) => (
    <Trans>
      {actor} changed the group {group}.
    </Trans>
  ),
  'group-deleted': ({ actor, group }) => (
    <Trans>
      {actor} deleted the group {group}.
    </Trans>
  ),
  'group-member-added': ({ actor, group, user }) => (
    <Trans>
      {actor} added {user} to the group {group}.
    </Trans>
  ),
  'group-member-removed': ({ actor, group, user }) => (
    <Trans>
      {actor} removed {user} from the group {group}.
    </Trans>
  ),

  'plan-request-sent': ({ actor, plan }) => (
    <Trans>
      {actor} asked for the plan {plan}.
    </Trans>
  ),
  'plan-request-withdrawn': ({ actor }) => <Trans>{actor} withdrew the request for a plan.</Trans>,
  'plan-request-refused': ({ actor }) => <Trans>{actor} refused the request for a plan.</Trans>,
  'plan-changed': ({ actor, plan }) => (
    <Trans>
      {actor} set the plan to {plan}.
    </Trans>
  ),
  'sso-provider-set': ({ actor }) => <Trans>{actor} configured the single sign-on provider.</Trans>,
  'sso-provider-removed': ({ actor }) => (
    <Trans>{actor} removed the single sign-on provider.</Trans>
  ),
  'sso-domain-added': ({ actor, domain }) => (
    <Trans>
      {actor} added the domain {domain} for single sign-on.
    </Trans>
  ),
  'sso-domain-verified': ({ actor, domain }) => (
    <Trans>
      {actor} verified the domain {domain}.
    </Trans>
  ),
  'sso-domain-removed': ({ actor, domain }) => (
    <Trans>
      {actor} removed the domain {domain} from single sign-on.
    </Trans>
  ),
} satisfies Partial<Record<AuditAction, Sentence>>;
