import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Code, Description, DescriptionList, Dialog, ExactTime, Stack, Text } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { OfflineCheck } from './offline-check';
import { OriginalReceiptDialogDocument } from './original-receipt-dialog.gen';
import type { ReceiptDialogProps } from './receipt-fact';

export default function OriginalReceiptDialog({ reportId, onClose }: ReceiptDialogProps) {
  const { t } = useLingui();
  const result = useQuery(OriginalReceiptDialogDocument, {
    variables: { id: reportId },
    // An original has no id, so in the cache this one would replace the page's.
    fetchPolicy: 'no-cache',
  });

  return (
    <Dialog title={t`The original’s receipt`} onClose={onClose}>
      <Loaded result={result} value={result.data?.report} skeleton="lines">
        {({ number, submittedAt, original }) =>
          original?.receipt ? (
            <>
              <Stack>
                <Text as="p">{t`This platform signed the original’s time and hash when it was submitted. They reveal nothing of its text or its author, and don’t prove that both reports describe the same flaw.`}</Text>
                <DescriptionList>
                  <Description term={t`Original`}>
                    <ExactTime value={original.receipt.submittedAt} />
                  </Description>
                  {submittedAt && (
                    <Description term={t`This report`}>
                      <ExactTime value={submittedAt} />
                    </Description>
                  )}
                  <Description term={t`The original’s hash`} variant="stacked">
                    <Code>{original.receipt.contentHash}</Code>
                  </Description>
                </DescriptionList>
              </Stack>
              <OfflineCheck stem={`receipt-${number}-original`} signed={original.receipt.signed} />
            </>
          ) : (
            <Text as="p">{t`The original has no receipt: it was imported, or submitted before this platform signed them.`}</Text>
          )
        }
      </Loaded>
    </Dialog>
  );
}
