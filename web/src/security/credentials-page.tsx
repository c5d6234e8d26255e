import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Page } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { useViewer } from '../session/viewer';

interface Props {
  title: string;
  summary: string;
  children: ReactNode;
}

/** A page about an address, a password or a second factor, unless a provider manages those. */
export function CredentialsPage({ title, summary, children }: Props) {
  const { t } = useLingui();
  const { identityProvider } = useViewer();

  if (!identityProvider) {
    return (
      <Page title={title} summary={summary}>
        {children}
      </Page>
    );
  }
  return (
    <Page title={title}>
      <Card>
        <EmptyState icon="lock" title={t`${identityProvider} manages this`}>
          <Trans>
            You sign in with {identityProvider}. Change your e-mail address, password and second
            factor there.
          </Trans>
        </EmptyState>
      </Card>
    </Page>
  );
}
