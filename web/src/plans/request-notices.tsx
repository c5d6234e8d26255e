import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Banner,
  Button,
  ButtonLink,
  Inline,
  PlainText,
  RelativeTime,
  Stack,
  Text,
  toast,
} from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { paths } from '../paths';
import { planName } from './plan-names';
import { PlanRequestWithdrawDocument } from './request-notices.gen';
import { SubscriptionPageDocument, type SubscriptionPageQuery } from './plan-pages.gen';

type Subscription = NonNullable<NonNullable<SubscriptionPageQuery['organization']>['subscription']>;

export function PendingRequest(request: NonNullable<Subscription['pendingRequest']>) {
  const { id, requestedAt, viewerActions } = request;
  const { t } = useLingui();
  const [isWithdrawing, setWithdrawing] = useState(false);
  const [withdraw] = useMutation(PlanRequestWithdrawDocument, {
    variables: { id },
    refetchQueries: [SubscriptionPageDocument],
  });
  const plan = planName(request);

  return (
    <Banner tone="info">
      <Stack gap={2}>
        <Text as="p">
          <Trans>
            A change to <Text weight="strong">{plan}</Text> is waiting for an admin. Asked for:{' '}
            <RelativeTime value={requestedAt} />.
          </Trans>
        </Text>
        {viewerActions.includes('WITHDRAW') && (
          <Inline>
            <Button onPress={() => setWithdrawing(true)}>
              <Trans>Withdraw the request</Trans>
            </Button>
          </Inline>
        )}
        {viewerActions.includes('CONFIRM') && (
          <Inline>
            <ButtonLink href={paths.admin.planRequests}>
              <Trans>Open the queue</Trans>
            </ButtonLink>
          </Inline>
        )}
      </Stack>
      {isWithdrawing && (
        <ActionDialog
          title={t`Withdraw the request for ${plan}?`}
          confirmLabel={t`Withdraw the request`}
          onConfirm={async () => {
            await withdraw();
            toast('success', t`The request is withdrawn.`);
          }}
          onClose={() => setWithdrawing(false)}
        >
          <Trans>The plan stays as it is, and you can ask for another.</Trans>
        </ActionDialog>
      )}
    </Banner>
  );
}

export function RefusedRequest(request: NonNullable<Subscription['refusedRequest']>) {
  const { closedAt, reason } = request;
  const plan = planName(request);
  return (
    <Banner tone="warning">
      <Stack gap={1}>
        <Text as="p">
          <Trans>
            The change to <Text weight="strong">{plan}</Text> was refused
          </Trans>
          {closedAt && (
            <>
              {' · '}
              <RelativeTime value={closedAt} />
            </>
          )}
        </Text>
        {reason && <PlainText>{reason}</PlainText>}
      </Stack>
    </Banner>
  );
}
