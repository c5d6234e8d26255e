import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import type { PageSearch } from '../lists/page-search';
import { Pager } from '../lists/pager';
import { ProgramCards } from './program-cards';
import { ProgramsPageDocument } from './programs-page.gen';

export function ProgramsPage({ after }: PageSearch) {
  const { t } = useLingui();
  const result = useQuery(ProgramsPageDocument, { variables: { after } });

  return (
    <Page title={t`Programs`} summary={t`Each program says what may be tested, and on what terms.`}>
      <Loaded result={result} value={result.data?.programs} skeleton="cards">
        {({ nodes, pageInfo }) => (
          <>
            <ProgramCards programs={nodes} />
            <Pager pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
