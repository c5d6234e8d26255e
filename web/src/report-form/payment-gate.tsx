import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, ButtonLink, Dialog, EmptyState, Inline, Link, Text } from '@parley/ui-kit';
import { useLocation } from '@tanstack/react-router';
import { describeCode } from '../errors/describe-failure';
import { stringifySearch } from '../lists/stringify-search';
import { paths } from '../paths';

function useFormHref() {
  return paths.payment.identity + stringifySearch({ next: useLocation().pathname });
}

function FormLink() {
  return (
    <ButtonLink variant="primary" href={useFormHref()}>
      <Trans>Enter my payment information</Trans>
    </ButtonLink>
  );
}

/** Stands in for the report form of a program that pays. */
export function PaymentGate() {
  const { t } = useLingui();
  return (
    <EmptyState isPage icon="money" title={t`First, say whom to pay`} action={<FormLink />}>
      <Trans>
        This program pays researchers, so it takes reports only from those who have entered their
        identity and billing details. No document or bank account is needed yet.
      </Trans>
    </EmptyState>
  );
}

export function PaymentObstacle() {
  return (
    <Banner tone="warning">
      {describeCode('PAYMENT_INFORMATION_MISSING')}{' '}
      <Link href={useFormHref()}>
        <Trans>Enter my payment information</Trans>
      </Link>
    </Banner>
  );
}

export function PaymentObstacleDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  return (
    <Dialog title={t`First, say whom to pay`} onClose={onClose}>
      <Text as="p">
        {describeCode('PAYMENT_INFORMATION_MISSING')}{' '}
        <Trans>Your draft is saved, and you can submit it afterwards.</Trans>
      </Text>
      <Inline justify="end">
        <Button onPress={onClose}>
          <Trans>Cancel</Trans>
        </Button>
        <FormLink />
      </Inline>
    </Dialog>
  );
}
