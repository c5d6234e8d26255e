import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Banner, Stack, Text, toast } from '@parley/ui-kit';
import { maskedNumber } from '../../billing-details/masked-account';
import { ActionDialog } from '../../forms/action-dialog';
import { ReasonDialog } from '../../researchers/reason-dialog';
import { inWords } from '../amount-messages';
import { PayoutQueueMarkPaidDocument, PayoutQueueMarkReturnedDocument } from './mark-dialogs.gen';
import type { PayoutQueueTable_PayoutFragment } from './payout-queue-table.gen';
import { PayoutQueueDocument } from './payout-queue.gen';

interface Props {
  payout: PayoutQueueTable_PayoutFragment;
  onClose: () => void;
}

const refreshQueue = { refetchQueries: [PayoutQueueDocument] };

export function MarkPaidDialog({ payout, onClose }: Props) {
  const { t } = useLingui();
  const { id, status, reference, destination } = payout;
  const [mark] = useMutation(PayoutQueueMarkPaidDocument, refreshQueue);
  const amount = inWords(payout.amount);
  const holder = destination.holder.name;
  const number = maskedNumber(destination);

  return (
    <ActionDialog
      title={t`Mark ${reference} as paid?`}
      confirmLabel={t`Mark the payout as paid`}
      onConfirm={async () => {
        await mark({ variables: { id } });
        toast('success', t`The payout is marked as paid.`);
      }}
      onClose={onClose}
    >
      <Stack gap={3}>
        <Text as="p">
          {t`This records that the bank has sent ${amount} to ${holder}, on the account ${number}. It sends no money.`}
        </Text>
        {status === 'PENDING' && (
          <Banner tone="warning">
            {t`It is in no batch. Mark it only if you made the transfer yourself.`}
          </Banner>
        )}
      </Stack>
    </ActionDialog>
  );
}

export function MarkReturnedDialog({ payout, onClose }: Props) {
  const { t } = useLingui();
  const { id, status, reference } = payout;
  const [mark] = useMutation(PayoutQueueMarkReturnedDocument, refreshQueue);
  const amount = inWords(payout.amount);
  const hasLeft = status === 'PAID';

  return (
    <ReasonDialog
      title={hasLeft ? t`Mark ${reference} as returned?` : t`Mark ${reference} as failed?`}
      consequence={t`${amount} goes back to its wallet and can be paid out again, so be sure that the beneficiary does not have it. They can read your reason.`}
      confirmation={{
        label: hasLeft ? t`Mark the payout as returned` : t`Mark the payout as failed`,
        variant: 'danger',
        done: t`${amount} is back in its wallet.`,
      }}
      onConfirm={(reason) => mark({ variables: { id, reason } })}
      onClose={onClose}
    />
  );
}
