import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, CopyField, Dialog, formatMoney, Inline, Stack, Text } from '@parley/ui-kit';
import { DownloadButton } from '../api/download-button';
import {
  TransferInstructions_RefillFragmentDoc,
  type TransferInstructions_RefillFragment,
} from './transfer-instructions.gen';

interface Props {
  refill: FragmentType<TransferInstructions_RefillFragment>;
  onClose: () => void;
}

export function TransferInstructions({ refill, onClose }: Props) {
  const { t, i18n } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: TransferInstructions_RefillFragmentDoc,
    from: refill,
  });
  const { currency, reference, bank, requestedAmount, estimateUrl } = data;
  const amount = requestedAmount && formatMoney(requestedAmount, i18n.locale);
  const isIban = /^[A-Z]{2}\d{2}/.test(bank.accountNumber);

  return (
    <Dialog title={t`Make the bank transfer`} onClose={onClose}>
      <Stack>
        <Text as="p">
          {amount
            ? t`Send ${amount} to this account. The wallet is credited once the money has arrived.`
            : t`Send any amount in ${currency} to this account. The wallet is credited once the money has arrived.`}
        </Text>
        <CopyField
          label={t`Reference`}
          description={t`The transfer must quote it, or it cannot be matched to your wallet.`}
          value={reference}
        />
        <CopyField label={t`Account holder`} value={bank.holder} />
        <CopyField label={isIban ? t`IBAN` : t`Account number`} value={bank.accountNumber} />
        <CopyField label={t`BIC`} value={bank.bic} />
        <Inline justify="end">
          <DownloadButton
            path={`${estimateUrl}?locale=${i18n.locale}`}
          >{t`Download the pro forma`}</DownloadButton>
          <Button variant="primary" onPress={onClose}>{t`Done`}</Button>
        </Inline>
      </Stack>
    </Dialog>
  );
}
