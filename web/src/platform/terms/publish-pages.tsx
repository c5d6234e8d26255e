import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { paths } from '../../paths';
import { useWording } from '../../terms/use-wording';
import {
  LegalDocumentCreateDocument,
  LegalDocumentPublishDocument,
  NewVersionPageDocument,
} from './publish-pages.gen';
import { TermsForm } from './terms-form';

export function NewDocumentPage() {
  const { t } = useLingui();
  const [create] = useMutation(LegalDocumentCreateDocument);
  return (
    <Page title={t`New document`} breadcrumbs={[{ label: t`Terms`, href: paths.admin.terms }]}>
      <TermsForm onPublish={(input) => create({ variables: { input } })} />
    </Page>
  );
}

export function NewVersionPage({ id }: { id: string }) {
  const { t } = useLingui();
  const { nameOf } = useWording();
  // The form starts from the latest version, which the cache may not have.
  const result = useQuery(NewVersionPageDocument, { fetchPolicy: 'network-only' });
  const [publish] = useMutation(LegalDocumentPublishDocument);
  const found = result.data?.legalDocuments?.find((document) => document.id === id);

  return (
    <Loaded result={result} value={found} skeleton="document">
      {(document) => (
        <Page
          title={t`New version`}
          summary={nameOf(document)}
          breadcrumbs={[{ label: t`Terms`, href: paths.admin.terms }]}
        >
          <TermsForm
            earlier={{
              englishName: document.englishName,
              audience: document.audience,
              englishText: document.versions?.[0]?.englishText ?? '',
              frenchText: document.versions?.[0]?.frenchText ?? '',
            }}
            onPublish={({ reference, englishText, frenchText }) =>
              publish({ variables: { id, input: { reference, englishText, frenchText } } })
            }
          />
        </Page>
      )}
    </Loaded>
  );
}
