import { useMutation, useQuery } from '@apollo/client/react';
import { plural } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Page, Stack, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { ActionDialog } from '../../forms/action-dialog';
import { ListPager } from '../../lists/list-pager';
import { useList } from '../../lists/use-list';
import { SessionTable } from './session-table';
import { SessionEndOthersDocument, SessionsPageDocument } from './sessions-page.gen';

export function SessionsPage() {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(SessionsPageDocument, { variables: { after: list.after } });
  const [endOthers] = useMutation(SessionEndOthersDocument);
  const [isAsking, setAsking] = useState(false);
  const sessions = result.data?.sessions;

  /** A later page may have nothing left on it. */
  async function refresh() {
    if (list.after) list.change({});
    else await Promise.allSettled([result.refetch()]);
  }

  async function endAllOthers() {
    const count = (await endOthers()).data.sessionEndOthers;
    await refresh();
    toast('success', plural(count, { one: '# session ended.', other: '# sessions ended.' }));
  }

  return (
    <Page
      title={t`Sessions`}
      summary={t`The browsers in which you are signed in. End any that you do not recognise.`}
      action={
        sessions?.nodes.some(({ isCurrent }) => !isCurrent) && (
          <Button onPress={() => setAsking(true)}>
            <Trans>End all others</Trans>
          </Button>
        )
      }
    >
      <Loaded result={result} value={sessions} skeleton="table">
        {(page) => (
          <Stack gap={3}>
            <SessionTable sessions={page.nodes} onEnded={refresh} />
            <ListPager list={list} page={page} />
          </Stack>
        )}
      </Loaded>
      {isAsking && (
        <ActionDialog
          title={t`End all your other sessions?`}
          confirmLabel={t`End the sessions`}
          onConfirm={endAllOthers}
          onClose={() => setAsking(false)}
        >
          <Trans>
            Every browser but this one is signed out at once. Your API keys keep working.
          </Trans>
        </ActionDialog>
      )}
    </Page>
  );
}
