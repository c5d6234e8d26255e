import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Badge,
  Button,
  Card,
  Inline,
  Link,
  PlainText,
  RelativeTime,
  Stack,
  Text,
  toast,
  type Tone,
} from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { paths } from '../paths';
import { ReasonDialog } from '../researchers/reason-dialog';
import { PlanConsequences } from './plan-consequences';
import { planName } from './plan-names';
import { PlanRequestConfirmDocument, PlanRequestRefuseDocument } from './plan-request-card.gen';
import {
  PlanRequestCard_RequestFragmentDoc,
  PlanRequestsPageDocument,
  type CatalogueFragment,
  type PlanRequestCard_RequestFragment as Request,
} from './plan-pages.gen';

export const statuses: Record<Request['status'], { label: MessageDescriptor; tone: Tone }> = {
  PENDING: { label: msg({ message: 'Pending', context: 'request' }), tone: 'info' },
  CONFIRMED: { label: msg({ message: 'Confirmed', context: 'request' }), tone: 'success' },
  REFUSED: { label: msg({ message: 'Refused', context: 'request' }), tone: 'warning' },
  WITHDRAWN: { label: msg({ message: 'Withdrawn', context: 'request' }), tone: 'neutral' },
};

interface Props {
  request: FragmentType<Request>;
  catalogue: CatalogueFragment | null | undefined;
}

const refreshQueue = { refetchQueries: [PlanRequestsPageDocument] };

export function PlanRequestCard({ request: from, catalogue }: Props) {
  const { t } = useLingui();
  const { data: request } = useSuspenseFragment({
    fragment: PlanRequestCard_RequestFragmentDoc,
    fragmentName: 'PlanRequestCard_request',
    from,
  });
  const [decision, setDecision] = useState<'CONFIRM' | 'REFUSE'>();
  const [confirm] = useMutation(PlanRequestConfirmDocument, refreshQueue);
  const [refuse] = useMutation(PlanRequestRefuseDocument, refreshQueue);

  const { id, status, requestedAt, reason, viewerActions, requester, organization } = request;
  const { name } = organization;
  const plan = planName(request);
  const present = status === 'PENDING' && organization.plan && planName(organization.plan);
  const close = () => setDecision(undefined);

  return (
    <Card
      title={
        <Link variant="quiet" href={paths.organizationSubscription(organization.id)}>
          {name}
        </Link>
      }
      action={
        <Badge variant="dot" tone={statuses[status].tone}>
          {t(statuses[status].label)}
        </Badge>
      }
    >
      <Inline justify="between" gap={3}>
        <Stack gap={0}>
          <Text>
            {present ? (
              <Trans>
                From {present} to <Text weight="strong">{plan}</Text>
              </Trans>
            ) : (
              <Text weight="strong">{plan}</Text>
            )}
          </Text>
          <Text size="sm" tone="neutral">
            {requester && `${requester.email ?? requester.username} · `}
            <RelativeTime value={requestedAt} />
          </Text>
        </Stack>
        <Inline>
          {viewerActions.includes('REFUSE') && (
            <Button onPress={() => setDecision('REFUSE')}>{t`Refuse`}</Button>
          )}
          {viewerActions.includes('CONFIRM') && (
            <Button onPress={() => setDecision('CONFIRM')}>{t`Confirm`}</Button>
          )}
        </Inline>
      </Inline>
      {reason && (
        <Stack gap={0}>
          <Text size="sm" tone="neutral">
            <Trans>Reason</Trans>
          </Text>
          <PlainText>{reason}</PlainText>
        </Stack>
      )}

      {decision === 'CONFIRM' && (
        <ActionDialog
          title={t`Move ${name} to ${plan}?`}
          confirmLabel={t`Change the plan`}
          onConfirm={async () => {
            await confirm({ variables: { id } });
            toast('success', t`The plan is changed.`);
          }}
          onClose={close}
        >
          <Stack gap={3}>
            <Text as="p">
              <Trans>The plan changes at once, and the owner is told by e-mail.</Trans>
            </Text>
            {catalogue && (
              <PlanConsequences catalogue={catalogue} organization={organization} next={request} />
            )}
          </Stack>
        </ActionDialog>
      )}
      {decision === 'REFUSE' && (
        <ReasonDialog
          title={t`Refuse ${plan} to ${name}?`}
          consequence={t`The owner is told by e-mail, can read your reason, and can ask again.`}
          confirmation={{ label: t`Refuse`, variant: 'danger', done: t`The request is refused.` }}
          onConfirm={(reason) => refuse({ variables: { id, reason } })}
          onClose={close}
        />
      )}
    </Card>
  );
}
