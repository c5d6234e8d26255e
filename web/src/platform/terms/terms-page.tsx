import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { ButtonLink, Card, EmptyState, Page } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { paths } from '../../paths';
import { DocumentSection } from './document-section';
import { TermsPageDocument } from './terms-page.gen';

export function TermsPage() {
  const { t } = useLingui();
  const result = useQuery(TermsPageDocument);
  const create = (
    <ButtonLink href={`${paths.admin.terms}/new`} variant="primary" icon="add">
      <Trans>New document</Trans>
    </ButtonLink>
  );

  return (
    <Page
      title={t`Terms`}
      summary={t`The legal documents that users accept. A published version never changes.`}
      action={create}
    >
      <Loaded result={result} value={result.data?.legalDocuments} skeleton="table">
        {(documents) =>
          documents.length === 0 ? (
            <Card>
              <EmptyState icon="document" title={t`No legal documents`}>
                <Trans>Until you publish one, nobody is asked to accept any terms.</Trans>
              </EmptyState>
            </Card>
          ) : (
            documents.map((document) => <DocumentSection key={document.id} document={document} />)
          )
        }
      </Loaded>
    </Page>
  );
}
