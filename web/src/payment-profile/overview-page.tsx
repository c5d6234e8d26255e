import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Badge, ButtonLink, Card, Inline, Text } from '@parley/ui-kit';
import { useEffect } from 'react';
import { toastFailure } from '../errors/toast-failure';
import { ResearcherStatusBadge } from '../frame/researcher-status';
import { paths } from '../paths';
import { NotOpenYet } from './not-open-yet';
import { PaymentProfileCatchUpDocument } from './overview-page.gen';
import { PaymentPage, type Payee } from './payment-page';
import { StepList } from './step-list';
import { stepsOf } from './steps';

export function PaymentOverviewPage() {
  const { t } = useLingui();
  return (
    <PaymentPage
      title={t`Payment details`}
      summary={t`What Parley needs in order to pay you. Organizations see only what your invoices say.`}
    >
      {(payee) => <Overview {...payee} />}
    </PaymentPage>
  );
}

function Overview({ profile, isHosted }: Payee) {
  const { t } = useLingui();
  const steps = stepsOf(profile);
  const total = steps.length;
  const done = steps.filter(({ state }) => state === 'done').length;
  const next = steps.find(({ state }) => ['toDo', 'refused', 'toConfirm'].includes(state));
  const step = next ? t(next.label) : '';

  // The provider's pages lead back here, often before its own notice has reached Parley.
  const [catchUp] = useMutation(PaymentProfileCatchUpDocument);
  const awaitsProvider =
    isHosted &&
    ((profile.status === 'LIGHT' && profile.hasAcceptedTerms) ||
      profile.bankAccounts.some(({ status }) => status === 'PENDING'));
  useEffect(() => {
    if (awaitsProvider) catchUp().catch(toastFailure);
  }, [awaitsProvider, catchUp]);

  return (
    <>
      <Card title={t`Your status`} action={<ResearcherStatusBadge status={profile.status} />}>
        <Text as="p" tone="neutral">
          {profile.status === 'REGULAR'
            ? t`Your identity is verified. Rewards reach your wallet, and each month’s invoices can be paid out to your bank account.`
            : t`Your identity is not verified, so you cannot be paid yet. Once it is, your status becomes regular.`}
        </Text>
        {(next ?? done === total) && (
          <Inline>
            {next ? (
              <ButtonLink variant="primary" href={next.href}>{t`Next step: ${step}`}</ButtonLink>
            ) : (
              <ButtonLink icon="wallet" href={paths.wallet}>{t`Open my wallet`}</ButtonLink>
            )}
          </Inline>
        )}
      </Card>
      <Card title={t`Steps`} action={<Badge>{t`${done} of ${total} done`}</Badge>}>
        <StepList label={t`Steps`} steps={steps} />
      </Card>
      {!profile.isKycActive && <NotOpenYet />}
    </>
  );
}
