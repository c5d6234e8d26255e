import { useLingui } from '@lingui/react/macro';
import { Banner, PlainText, Stack, Text } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import type { PaymentProfile } from './payment-page';
import { refusalAdvice } from './refusal-reasons';

export function CheckOutcome({ check }: { check: NonNullable<PaymentProfile['identityCheck']> }) {
  const { t } = useLingui();
  const { status, refusalReasons, note } = check;
  const date = formatDay(check.decidedAt ?? check.submittedAt);

  if (status === 'PENDING') {
    return (
      <Banner tone="info">{t`Your proof was sent on ${date}, and is being checked. You will get the answer by e-mail.`}</Banner>
    );
  }
  if (status === 'VALIDATED') {
    return <Banner tone="success">{t`Your identity was verified on ${date}.`}</Banner>;
  }
  return (
    <Banner tone={status === 'REFUSED' ? 'danger' : 'warning'}>
      <Stack gap={1}>
        <Text weight="medium">
          {status === 'REFUSED'
            ? t`Your proof was refused on ${date}.`
            : t`Your proof has been out of date since ${date}. A new one is needed.`}
        </Text>
        {refusalReasons
          .filter((reason) => reason !== 'OTHER' || !note)
          .map((reason) => (
            <Text key={reason}>{t(refusalAdvice[reason])}</Text>
          ))}
        {note && <PlainText>{t`The reviewer wrote: ${note}`}</PlainText>}
      </Stack>
    </Banner>
  );
}
