import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Page } from '@parley/ui-kit';
import { useState } from 'react';
import { optionsOf } from '../forms/options-of';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { ReasonDialog } from '../researchers/reason-dialog';
import { kindNames, statusNames } from './operation-names';
import { refreshRequests, RequestCard, type Request } from './request-card';
import {
  OperationRequestAcceptDocument,
  OperationRequestDeclineDocument,
  OperationRequestsDocument,
} from './requests.gen';

const closedStatuses = ['ACCEPTED', 'DECLINED', 'WITHDRAWN'] as const;

export function RequestsPage() {
  const { t } = useLingui();
  const list = useList();
  const [status = 'PENDING'] = list.getAll('status', closedStatuses);
  const result = useQuery(OperationRequestsDocument, { variables: { status, after: list.after } });
  const options = optionsOf(closedStatuses, statusNames);

  return (
    <Page
      title={t`Operation requests`}
      summary={t`Live hacking events and special operations that organizations ask for, oldest first.`}
    >
      <List
        list={list}
        filters={[
          { name: 'status', label: t`Status`, allLabel: t`Waiting for a decision`, options },
        ]}
        result={result}
        value={result.data?.operationRequests}
        skeleton="lines"
      >
        {(requests) =>
          requests.length > 0 ? (
            requests.map((request) => <QueuedRequest key={request.id} request={request} />)
          ) : (
            <EmptyCard
              icon="inbox"
              title={t`No request is waiting`}
            >{t`Organizations ask from their operations page.`}</EmptyCard>
          )
        }
      </List>
    </Page>
  );
}

function QueuedRequest({ request }: { request: Request }) {
  const { t } = useLingui();
  const [decision, setDecision] = useState<'ACCEPT' | 'DECLINE'>();
  const [accept] = useMutation(OperationRequestAcceptDocument, refreshRequests);
  const [decline] = useMutation(OperationRequestDeclineDocument, refreshRequests);
  const title = [request.organization?.name, t(kindNames[request.kind])].join(' · ');
  const isAccepted = decision === 'ACCEPT';

  const actions = (
    <>
      <Button onPress={() => setDecision('DECLINE')}>{t`Refuse`}</Button>
      <Button onPress={() => setDecision('ACCEPT')}>{t`Accept`}</Button>
    </>
  );
  return (
    <>
      <RequestCard title={title} request={request} actions={actions} />
      {decision && (
        <ReasonDialog
          title={title}
          consequence={
            isAccepted
              ? t`Say what comes next. The organization reads your answer.`
              : t`Say why. The organization reads your answer, and can ask again.`
          }
          fieldLabel={t`Answer`}
          confirmation={{
            label: isAccepted ? t`Accept` : t`Refuse`,
            variant: isAccepted ? 'primary' : 'danger',
            done: t`Your answer is sent.`,
          }}
          onConfirm={(answer) =>
            (isAccepted ? accept : decline)({ variables: { id: request.id, answer } })
          }
          onClose={() => setDecision(undefined)}
        />
      )}
    </>
  );
}
