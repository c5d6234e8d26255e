import { useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, Page, Skeleton } from '@parley/ui-kit';
import { useEffect, useState } from 'react';
import { formatDay } from '../locales/format-day';
import { roleNames } from '../organizations/role-names';
import { paths } from '../paths';
import { InvitationLink, type Invitation } from './invitation-link';
import { leaveInvitationFor, rememberedInvitation } from './remembered-invitation';
import { SignedInChoices } from './signed-in-choices';
import { VisitorChoices } from './visitor-choices';

export function InvitationPage({ token }: { token?: string }) {
  return (
    <InvitationLink token={token}>
      {(invitation, username) => <Offer invitation={invitation} username={username} />}
    </InvitationLink>
  );
}

/** Takes up the invitation that a visitor left in order to sign in. */
export function ResumedInvitationPage() {
  const [token] = useState(rememberedInvitation);
  return (
    <InvitationLink token={token}>
      {(invitation, username) =>
        invitation.viewerObstacle === 'ALREADY_MEMBER' ? (
          <Arrival organizationId={invitation.organizationId} />
        ) : (
          <Offer invitation={invitation} username={username} />
        )
      }
    </InvitationLink>
  );
}

function Arrival({ organizationId }: { organizationId: string }) {
  useEffect(() => leaveInvitationFor(paths.organization(organizationId)), [organizationId]);
  return <Skeleton shape="lines" />;
}

function Offer({ invitation, username }: { invitation: Invitation; username?: string }) {
  const { t } = useLingui();
  const { organizationName, senderName, email, role, expiresAt } = invitation;

  return (
    <Page title={t`Join ${organizationName}`} summary={t`You are invited to its team on Parley.`}>
      <Card padding="roomy">
        <DescriptionList>
          <Description term={t`Role`}>{t(roleNames[role])}</Description>
          <Description term={t`Invited by`}>{senderName}</Description>
          <Description term={t`Sent to`}>{email}</Description>
          <Description term={t`Valid until`}>{formatDay(expiresAt)}</Description>
        </DescriptionList>
        {username ? (
          <SignedInChoices invitation={invitation} username={username} />
        ) : (
          <VisitorChoices invitation={invitation} />
        )}
      </Card>
    </Page>
  );
}
