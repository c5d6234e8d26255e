import { Trans } from '@lingui/react/macro';
import { Navigate, useNavigate } from '@tanstack/react-router';
import { CheckMailPage } from '../check-mail/check-mail-page';
import { lastResearcherAddress, requestResearcherLink } from './requests';

export function ResearcherMailPage({ next }: { next?: string }) {
  const navigate = useNavigate();
  const email = lastResearcherAddress();
  const form = { to: '/signup/researcher', search: { next } } as const;

  if (!email) return <Navigate {...form} replace />;
  return (
    <CheckMailPage
      email={email}
      next={next}
      onResend={() => requestResearcherLink(email, next)}
      onCorrect={() => void navigate(form)}
    >
      <Trans>To finish creating your account, open the link in the mail for this address:</Trans>
    </CheckMailPage>
  );
}
