import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Section } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { CreateProgramLink } from '../programs/create-program-link';
import { ProgramCards } from '../programs/program-cards';
import { ProgramsPageDocument } from '../programs/programs-page.gen';

export function AssetProgramsPage({ id }: { id: string }) {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(ProgramsPageDocument, {
    variables: { filter: { assetId: id, search: list.search }, after: list.after },
  });

  return (
    <Section title={t`Programs`} action={<CreateProgramLink assetId={id} />}>
      {' '}
      <List
        list={list}
        searchLabel={t`Search programs`}
        result={result}
        value={result.data?.programs}
        skeleton="cards"
      >
        {(programs) =>
          programs.length > 0 ? (
            <ProgramCards programs={programs} />
          ) : (
            <EmptyCard icon="program" title={t`No programs yet`}>
              <Trans>The programs that test this asset appear here.</Trans>
            </EmptyCard>
          )
        }
      </List>
    </Section>
  );
}
