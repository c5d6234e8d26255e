import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { AddressForm } from '../check-mail/address-form';
import { Door } from './door';
import { lastResearcherAddress, requestResearcherLink } from './requests';
import { SignInOffer } from './sign-in-offer';

export function ResearcherSignUpPage({ next }: { next?: string }) {
  const { t } = useLingui();
  const navigate = useNavigate();

  async function send(email: string) {
    await requestResearcherLink(email, next);
    await navigate({ to: '/signup/researcher/confirm', search: { next } });
  }

  return (
    <Page
      title={t`Sign up as a researcher`}
      summary={t`Step 1 of 2: confirm your address. You will then choose a username and a password.`}
    >
      <Door type="researcher">
        <AddressForm
          label={t`Sign up as a researcher`}
          email={lastResearcherAddress()}
          onSend={send}
        />
      </Door>
      <SignInOffer next={next} />
    </Page>
  );
}
