import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { ButtonLink, EmptyState, Inline } from '@parley/ui-kit';
import { useEffect, useState } from 'react';
import { download, DownloadButton } from '../api/download-button';
import { Loaded } from '../api/loaded';
import { describeFailure } from '../errors/describe-failure';
import { paths } from '../paths';
import { InvoiceDownloadPageDocument } from './download-page.gen';
import { invoiceTitle } from './invoice-looks';

export function InvoiceDownloadPage({ id }: { id: string }) {
  const { i18n } = useLingui();
  const result = useQuery(InvoiceDownloadPageDocument, { variables: { id } });
  return (
    <Loaded result={result} value={result.data?.invoice} skeleton="lines">
      {(invoice) => (
        <Download
          id={id}
          title={invoiceTitle(invoice)}
          path={`${invoice.downloadUrl}?locale=${i18n.locale}`}
        />
      )}
    </Loaded>
  );
}

function Download({ id, title, path }: { id: string; title: string; path: string }) {
  const { t } = useLingui();
  const [outcome, setOutcome] = useState<{ error?: unknown }>();

  useEffect(() => {
    const controller = new AbortController();
    download(path, controller.signal).then(
      () => setOutcome({}),
      (error: unknown) => controller.signal.aborted || setOutcome({ error }),
    );
    return () => controller.abort();
  }, [path]);

  const progress = outcome ? t`The PDF has been downloaded.` : t`Preparing the PDF…`;
  return (
    <EmptyState
      isPage
      icon={outcome?.error ? 'warning' : 'download'}
      tone={outcome?.error ? 'danger' : 'neutral'}
      title={title}
      action={
        <Inline>
          {outcome && <DownloadButton path={path}>{t`Download again`}</DownloadButton>}
          <ButtonLink href={paths.invoice(id)}>{t`See its details`}</ButtonLink>
        </Inline>
      }
    >
      {outcome?.error ? describeFailure(outcome.error) : progress}
    </EmptyState>
  );
}
