import { useLingui } from '@lingui/react/macro';
import type { OperationStatus } from '@parley/schema';
import {
  Badge,
  Card,
  Inline,
  PlainText,
  RelativeTime,
  Stack,
  Text,
  type Tone,
} from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { UserCell } from '../researchers/user-cell';
import { statusNames } from './operation-names';
import { OperationRequestsDocument, type OperationRequestsQuery } from './requests.gen';

export type Request = NonNullable<OperationRequestsQuery['operationRequests']>['nodes'][number];

export const refreshRequests = { refetchQueries: [OperationRequestsDocument] };

const tones: Record<OperationStatus, Tone> = {
  PENDING: 'info',
  ACCEPTED: 'success',
  DECLINED: 'warning',
  WITHDRAWN: 'neutral',
};

interface Props {
  title: string;
  request: Request;
  /** Offered while it is pending. */
  actions: ReactNode;
}

export function RequestCard({
  title,
  request: { status, message, answer, requester, requestedAt },
  actions,
}: Props) {
  const { t } = useLingui();
  return (
    <Card
      title={title}
      action={
        <Badge variant="dot" tone={tones[status]}>
          {t(statusNames[status])}
        </Badge>
      }
    >
      <Stack gap={3}>
        <PlainText>{message}</PlainText>
        <Inline justify="between" gap={3}>
          <UserCell user={requester} subtitle={<RelativeTime value={requestedAt} />} />
          {status === 'PENDING' && <Inline>{actions}</Inline>}
        </Inline>
        {answer && (
          <Stack gap={0}>
            <Text size="sm" tone="neutral">{t`Answer`}</Text>
            <PlainText>{answer}</PlainText>
          </Stack>
        )}
      </Stack>
    </Card>
  );
}
