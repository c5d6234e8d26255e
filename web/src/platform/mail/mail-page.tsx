import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { List } from '../../lists/list';
import { useList } from '../../lists/use-list';
import { consolePolling } from '../polling';
import { MailPageDocument } from './mail-page.gen';
import { MailTable } from './mail-table';
import { findMailStatus, mailStatuses } from './statuses';

export function MailPage() {
  const { t } = useLingui();
  const list = useList();
  const filter = { search: list.search, status: findMailStatus(list.get('status'))?.value };
  const result = useQuery(MailPageDocument, {
    variables: { filter, after: list.after },
    ...consolePolling,
  });
  const options = mailStatuses.map(({ value, label }) => ({ value, label: t(label) }));

  return (
    <Page
      title={t`Mail`}
      summary={t`The last 30 days of mail. Without a mail server it is kept here, and only then can it be read.`}
    >
      <List
        list={list}
        searchLabel={t`Search by recipient`}
        filters={[{ name: 'status', label: t`Status`, allLabel: t`All statuses`, options }]}
        result={result}
        value={result.data?.mails}
        skeleton="table"
      >
        {(mails) => <MailTable mails={mails} />}
      </List>
    </Page>
  );
}
