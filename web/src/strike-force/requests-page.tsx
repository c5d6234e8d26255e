import { useQuery } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { strikeForceStatuses, type StrikeForceStatus } from '@parley/schema';
import {
  Badge,
  Button,
  Card,
  EmptyState,
  Inline,
  Page,
  Person,
  PlainText,
  RelativeTime,
  Stack,
  Text,
  type Tone,
} from '@parley/ui-kit';
import { useState } from 'react';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { DecisionDialog, type Decision } from './decision-dialog';
import {
  StrikeForceRequestsPageDocument,
  type StrikeForceRequestsPageQuery,
} from './requests-page.gen';

type Request = NonNullable<StrikeForceRequestsPageQuery['strikeForceRequests']>['nodes'][number];

const statuses: Record<StrikeForceStatus, { label: MessageDescriptor; tone: Tone }> = {
  REVIEWING: { label: msg`To review`, tone: 'info' },
  SHORTLISTED: { label: msg`Shortlisted`, tone: 'caution' },
  VALIDATED: { label: msg`Member`, tone: 'success' },
  NOT_REQUESTED: { label: msg`Refused or removed`, tone: 'neutral' },
};

const buttons: Record<Decision, MessageDescriptor> = {
  SHORTLIST: msg`Shortlist`,
  VALIDATE: msg`Admit`,
  REFUSE: msg`Refuse`,
  REMOVE: msg`Remove the member`,
};

export function RequestsPage() {
  const { t } = useLingui();
  const list = useList();
  const status = strikeForceStatuses.find((value) => value === list.get('status'));
  const result = useQuery(StrikeForceRequestsPageDocument, {
    variables: { status, search: list.search, after: list.after },
  });
  const options = Object.entries(statuses).map(([value, { label }]) => ({
    value,
    label: t(label),
  }));

  return (
    <Page
      title={t`Strike Force requests`}
      summary={t`Shortlist a profile, arrange its test, then admit or refuse it. The oldest request comes first.`}
    >
      <List
        list={list}
        searchLabel={t`Search by username`}
        filters={[
          { name: 'status', label: t`Status`, allLabel: t`Waiting for a decision`, options },
        ]}
        result={result}
        value={result.data?.strikeForceRequests}
        skeleton="table"
      >
        {(requests) =>
          requests.length > 0 ? (
            requests.map((request) => <RequestCard key={request.id} {...request} />)
          ) : (
            <Card>
              <EmptyState icon="award" title={t`No request is waiting`}>
                <Trans>Researchers with a complete profile can ask to join.</Trans>
              </EmptyState>
            </Card>
          )
        }
      </List>
    </Page>
  );
}

function RequestCard({ id, status, requestedAt, reason, viewerActions, researcher }: Request) {
  const { t } = useLingui();
  const [decision, setDecision] = useState<Decision>();
  const { username, avatarUrl, firstName, lastName } = researcher;

  return (
    <Card>
      <Inline justify="between" gap={3}>
        <Person
          name={username}
          avatarUrl={avatarUrl}
          href={paths.researcher(id)}
          subtitle={
            <>
              {firstName} {lastName} · {requestedAt && <RelativeTime value={requestedAt} />}
            </>
          }
        />
        <Inline>
          <Badge variant="dot" tone={statuses[status].tone}>
            {t(statuses[status].label)}
          </Badge>
          {viewerActions
            .filter((action) => action !== 'REQUEST')
            .map((action) => (
              <Button key={action} onPress={() => setDecision(action)}>
                {t(buttons[action])}
              </Button>
            ))}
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
      {decision && (
        <DecisionDialog
          decision={decision}
          id={id}
          username={username}
          onClose={() => setDecision(undefined)}
        />
      )}
    </Card>
  );
}
