import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { useListedOrganizationId } from '../session/viewer';
import { ProgramCards } from './program-cards';
import { ProgramsPageDocument } from './programs-page.gen';

export function ProgramsPage() {
  const { t } = useLingui();
  const list = useList();
  const filter = { search: list.search, organizationId: useListedOrganizationId() };
  const result = useQuery(ProgramsPageDocument, { variables: { filter, after: list.after } });

  return (
    <Page title={t`Programs`} summary={t`Each program says what may be tested, and on what terms.`}>
      <List
        list={list}
        searchLabel={t`Search programs`}
        result={result}
        value={result.data?.programs}
        skeleton="cards"
      >
        {(programs) => <ProgramCards programs={programs} />}
      </List>
    </Page>
  );
}
