import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { Card, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { ProviderButton } from '../single-sign-on/provider-button';
import { InvitationSignOnDocument } from './invitation-sign-on.gen';

interface Props {
  organizationId: string;
  email: string;
}

/** Shows nothing to someone who was invited from another domain. */
export function InvitationSignOn({ organizationId, email }: Props) {
  const { data } = useQuery(InvitationSignOnDocument, { variables: { organizationId, email } });
  if (!data?.isSignOnOffered) return null;

  return (
    <Card padding="roomy">
      <Text as="p">
        <Trans>This organization has single sign-on, so you can join with your work account.</Trans>
      </Text>
      <ProviderButton
        variant="primary"
        isOrganization
        email={email}
        next={paths.organization(organizationId)}
      >
        <Trans>Join with single sign-on</Trans>
      </ProviderButton>
    </Card>
  );
}
