import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Badge, Page, Person, RelativeTime, Table } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { typeNames } from '../programs/program-names';
import { ReviewsPageDocument } from './reviews-page.gen';

export function ReviewsPage() {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(ReviewsPageDocument, {
    variables: { after: list.after },
    fetchPolicy: 'network-only',
  });

  return (
    <Page
      title={t`Program reviews`}
      summary={t`New programs and updates that wait for an admin, oldest first.`}
    >
      <List list={list} result={result} value={result.data?.programReviews} skeleton="table">
        {(versions) =>
          versions.length > 0 ? (
            <Table
              label={t`Program reviews`}
              rows={versions}
              rowHref={({ id, program }) => paths.programVersion(program.id, id)}
              columns={[
                {
                  header: t`Program`,
                  cell: ({ id, program }) => (
                    <Person
                      href={paths.programVersion(program.id, id)}
                      name={program.name}
                      avatarUrl={program.logoUrl}
                      isLogo
                      subtitle={program.organization?.name}
                    />
                  ),
                },
                {
                  header: t`Type`,
                  cell: ({ program }) => <Badge>{t(typeNames[program.type])}</Badge>,
                },
                {
                  header: t`Changes`,
                  cell: ({ isCurrent }) => (isCurrent ? t`New program` : t`Update`),
                },
                {
                  header: t`Date`,
                  cell: ({ submittedAt }) => submittedAt && <RelativeTime value={submittedAt} />,
                },
              ]}
            />
          ) : (
            <EmptyCard
              icon="inbox"
              title={t`Nothing to review`}
            >{t`What organizations submit appears here.`}</EmptyCard>
          )
        }
      </List>
    </Page>
  );
}
