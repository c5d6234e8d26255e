import { Trans } from '@lingui/react/macro';
import { Navigate, useNavigate } from '@tanstack/react-router';
import { CheckMailPage } from '../check-mail/check-mail-page';
import { lastOrganizationRequest, requestOrganizationLink } from './requests';

export function OrganizationMailPage({ next }: { next?: string }) {
  const navigate = useNavigate();
  const request = lastOrganizationRequest();
  const form = { to: '/signup/organization', search: { next } } as const;

  if (!request.email) return <Navigate {...form} replace />;
  return (
    <CheckMailPage
      email={request.email}
      next={next}
      onResend={request.password ? () => requestOrganizationLink(request, next) : undefined}
      onCorrect={() => void navigate(form)}
    >
      <Trans>To finish creating your account, open the link in the mail for this address:</Trans>
    </CheckMailPage>
  );
}
