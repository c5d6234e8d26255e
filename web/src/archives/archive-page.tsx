import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, EmptyState, Page } from '@parley/ui-kit';
import { useEffect, useState } from 'react';
import { Loaded } from '../api/loaded';
import { ArchiveCard } from './archive-card';
import { ArchiveContents } from './archive-contents';
import { RequestArchiveDialog } from './archive-dialogs';
import { ArchivePageDocument } from './archive-page.gen';

/** Without an organization, it is about the viewer's own data. */
export function ArchivePage({ organizationId }: { organizationId?: string }) {
  const { t } = useLingui();
  const [isAsking, setIsAsking] = useState(false);
  const result = useQuery(ArchivePageDocument, { variables: { organizationId } });
  const { data, startPolling, stopPolling } = result;

  const status = data?.dataArchive?.status;
  const isUnderWay = status === 'QUEUED' || status === 'RUNNING';
  useEffect(() => {
    if (isUnderWay) startPolling(1_000);
    return stopPolling;
  }, [isUnderWay, startPolling, stopPolling]);

  return (
    <Page
      title={organizationId ? t`Data export` : t`Export my data`}
      summary={
        organizationId
          ? t`Take the organization’s whole history with you, as a ZIP archive of JSON and files.`
          : t`Take a copy of your data, as a ZIP archive of JSON and files.`
      }
      action={
        data &&
        !isUnderWay && (
          <Button
            variant={status === 'READY' ? 'secondary' : 'primary'}
            icon="add"
            onPress={() => setIsAsking(true)}
          >
            <Trans>New archive</Trans>
          </Button>
        )
      }
    >
      <Loaded result={result} value={result.error && !status ? null : data} skeleton="document">
        {({ dataArchive }) => (
          <>
            {dataArchive ? <ArchiveCard archive={dataArchive} /> : <NoArchive />}
            <ArchiveContents isOrganization={organizationId !== undefined} />
          </>
        )}
      </Loaded>

      {isAsking && (
        <RequestArchiveDialog
          organizationId={organizationId}
          replacesOne={status === 'READY'}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Page>
  );
}

function NoArchive() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="download" title={t`No archive yet`}>
        <Trans>Ask for one, and you will be notified when it is ready.</Trans>
      </EmptyState>
    </Card>
  );
}
