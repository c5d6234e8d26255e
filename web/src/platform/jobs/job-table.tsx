import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Badge,
  Button,
  Card,
  Code,
  EmptyState,
  Inline,
  RelativeTime,
  Stack,
  Table,
  Text,
  toast,
} from '@parley/ui-kit';
import { useState } from 'react';
import { toastFailure } from '../../errors/toast-failure';
import { DiscardDialog } from './discard-dialog';
import {
  FailedJobRetryDocument,
  JobTable_JobFragmentDoc,
  type JobTable_JobFragment,
} from './job-table.gen';

export function JobTable({ jobs }: { jobs: FragmentType<JobTable_JobFragment>[] }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: JobTable_JobFragmentDoc, from: jobs });
  const [toDiscard, setToDiscard] = useState<JobTable_JobFragment>();

  return (
    <>
      {data.length === 0 ? (
        <NoJobs />
      ) : (
        <Table
          label={t`Failed jobs`}
          rows={data}
          columns={[
            { header: t`Task and last error`, cell: (job) => <Summary {...job} /> },
            {
              header: t`First queued`,
              isHiddenOnPhone: true,
              cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
            },
            {
              header: t`Attempts`,
              isLabelledOnPhone: true,
              cell: ({ attempts, maxAttempts }) => t`${attempts} of ${maxAttempts}`,
            },
            { header: t`Next try`, isLabelledOnPhone: true, cell: (job) => <NextTry {...job} /> },
            {
              header: t`Actions`,
              align: 'end',
              cell: (job) => (
                <Inline justify="end">
                  {job.viewerActions.includes('DISCARD') && (
                    <Button variant="quiet" onPress={() => setToDiscard(job)}>
                      <Trans context="a job">Discard</Trans>
                    </Button>
                  )}
                  {job.viewerActions.includes('RETRY') && <RetryButton id={job.id} />}
                </Inline>
              ),
            },
          ]}
        />
      )}
      {toDiscard && <DiscardDialog job={toDiscard} onClose={() => setToDiscard(undefined)} />}
    </>
  );
}

function Summary({ task, lastError }: JobTable_JobFragment) {
  const { t } = useLingui();
  return (
    <Stack gap={1}>
      <Inline>
        <Code>{task}</Code>
      </Inline>
      <Text size="sm" tone="neutral">
        {lastError ?? t`Its process stopped while it ran.`}
      </Text>
    </Stack>
  );
}

function NextTry({ status, nextTryAt }: JobTable_JobFragment) {
  const { t } = useLingui();
  if (nextTryAt) return <RelativeTime value={nextTryAt} />;
  return (
    <Badge variant="dot" tone={status === 'RUNNING' ? 'info' : 'danger'}>
      {status === 'RUNNING' ? t`Running` : t`Given up`}
    </Badge>
  );
}

function RetryButton({ id }: { id: string }) {
  const { t } = useLingui();
  const [retry, { loading }] = useMutation(FailedJobRetryDocument, { variables: { id } });
  const send = () =>
    retry().then(() => toast('success', t`The job is about to run.`), toastFailure);
  return (
    <Button isPending={loading} onPress={() => void send()}>
      <Trans>Try now</Trans>
    </Button>
  );
}

function NoJobs() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="success" tone="success" title={t`No failed jobs`}>
        <Trans>If sending a mail or any other background work fails, it appears here.</Trans>
      </EmptyState>
    </Card>
  );
}
