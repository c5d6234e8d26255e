import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Page } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { LockedFeature } from '../plans/locked-feature';
import { DomainsSection } from './domains-section';
import { ProviderCard } from './provider-card';
import type { Settings } from './settings';
import { SignOnSettingsPageDocument } from './settings-page.gen';

export function SignOnSettingsPage({ organizationId }: { organizationId: string }) {
  const { t } = useLingui();
  const result = useQuery(SignOnSettingsPageDocument, { variables: { id: organizationId } });

  return (
    <Page
      title={t`Single sign-on`}
      summary={t`Members sign in through your OpenID Connect provider, with an address in a domain that you have verified.`}
    >
      <Loaded result={result} value={result.data?.organization?.singleSignOn} skeleton="lines">
        {(settings) => (
          <>
            <LockedFeature feature="SINGLE_SIGN_ON">
              <Status {...settings} />
            </LockedFeature>
            <ProviderCard organizationId={organizationId} settings={settings} />
            <DomainsSection organizationId={organizationId} settings={settings} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Status({ redirectUri, provider, domains }: Settings) {
  if (!redirectUri) {
    return (
      <Banner tone="warning">
        <Trans>
          Nobody can use single sign-on until this platform’s operator gives it a public address, in
          the setting PARLEY_URL.
        </Trans>
      </Banner>
    );
  }
  if (!provider || !domains.some(({ verifiedAt }) => verifiedAt)) {
    return (
      <Banner tone="info">
        <Trans>Single sign-on is off. It needs a provider and a verified domain.</Trans>
      </Banner>
    );
  }
  return (
    <Banner tone="success">
      <Trans>
        Single sign-on is on, for members and invited people in your verified domains. Passwords
        still work.
      </Trans>
    </Banner>
  );
}
