import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  Code,
  Description,
  DescriptionList,
  Dialog,
  ExactTime,
  Inline,
  Money,
  SeverityBadge,
  Stack,
  Text,
} from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { OfflineCheck } from './offline-check';
import { ReceiptDialogDocument, type ReceiptDialogQuery } from './receipt-dialog.gen';
import type { ReceiptDialogProps } from './receipt-fact';

type Receipt = NonNullable<NonNullable<ReceiptDialogQuery['report']>['receipt']>;

export default function ReceiptDialog({ reportId, onClose }: ReceiptDialogProps) {
  const { t } = useLingui();
  const result = useQuery(ReceiptDialogDocument, { variables: { id: reportId } });

  return (
    <Dialog title={t`Signed receipt`} onClose={onClose}>
      <Loaded result={result} value={result.data?.report} skeleton="lines">
        {({ number, receipt }) =>
          receipt ? (
            <>
              <Attested {...receipt} />
              <OfflineCheck stem={`receipt-${number}`} {...receipt} />
            </>
          ) : (
            <Text as="p">{t`This report has no receipt: it was imported, or submitted before this platform signed them.`}</Text>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Attested({ submittedAt, contentHash, programVersionNumber, rewardTable }: Receipt) {
  const { t } = useLingui();
  return (
    <Stack>
      <Text as="p">{t`This platform signed these facts when the report was submitted. Later changes to the report or the program don’t alter them.`}</Text>
      <DescriptionList>
        <Description term={t`Submitted on`}>
          <ExactTime value={submittedAt} />
        </Description>
        <Description term={t`Program version`}>{programVersionNumber}</Description>
        {rewardTable ? (
          <Description term={t`Reward table`} variant="stacked">
            <Rewards {...rewardTable} />
          </Description>
        ) : (
          <Description term={t`Reward table`}>{t`No rewards`}</Description>
        )}
        <Description term={t`Content hash`} variant="stacked">
          <Stack gap={1}>
            <Code>{contentHash}</Code>
            <Text size="sm" tone="neutral">
              {t`It covers the title, target, texts, CVSS vector, weakness and attachments. The hashed content holds the report’s text, so share it only with those who may read the report.`}
            </Text>
          </Stack>
        </Description>
      </DescriptionList>
    </Stack>
  );
}

function Rewards({ low, medium, high, critical }: NonNullable<Receipt['rewardTable']>) {
  const rewards = [
    { severity: 'LOW', reward: low },
    { severity: 'MEDIUM', reward: medium },
    { severity: 'HIGH', reward: high },
    { severity: 'CRITICAL', reward: critical },
  ] as const;
  return (
    <Inline gap={4}>
      {rewards.map(
        ({ severity, reward }) =>
          reward && (
            <Stack key={severity} gap={1}>
              <Inline>
                <SeverityBadge severity={severity} />
              </Inline>
              <Money value={reward} />
            </Stack>
          ),
      )}
    </Inline>
  );
}
