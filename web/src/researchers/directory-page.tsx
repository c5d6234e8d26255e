import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { ButtonLink, EmptyState, Page } from '@parley/ui-kit';
import { ForbiddenPage } from '../errors/error-pages';
import { failureOf } from '../errors/failure';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { LockedDirectory } from '../plans/locked-directory';
import { useViewer } from '../session/viewer';
import { DirectoryPageDocument } from './directory-page.gen';
import { ResearcherCards } from './researcher-cards';
import { useDirectoryFilters } from './use-directory-filters';

export function DirectoryPage() {
  const { t } = useLingui();
  const list = useList();
  const { filters, filter } = useDirectoryFilters(list);
  const result = useQuery(DirectoryPageDocument, { variables: { filter, after: list.after } });
  if (result.error && failureOf(result.error).code === 'FORBIDDEN') return <ClosedDirectory />;

  return (
    <Page title={t`Researchers`}>
      <List
        list={list}
        searchLabel={t`Search researchers`}
        filters={filters}
        result={result}
        value={result.data?.researchers}
        skeleton="cards"
      >
        {(profiles) => <ResearcherCards profiles={profiles} />}
      </List>
    </Page>
  );
}

function ClosedDirectory() {
  const { t } = useLingui();
  const { kind, organization } = useViewer();
  if (organization) {
    return (
      <Page title={t`Researchers`}>
        <LockedDirectory />
      </Page>
    );
  }
  if (kind !== 'RESEARCHER') {
    return <ForbiddenPage reason={t`The directory opens once you belong to an organization.`} />;
  }
  const join = (
    <ButtonLink variant="primary" href={paths.settings.community}>
      <Trans>See how to join</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState isPage icon="award" title={t`The directory is for the Strike Force`} action={join}>
      <Trans>Its members can find each other here, and organizations can find them.</Trans>
    </EmptyState>
  );
}
