import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Page } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { FlagForm } from './flag-form';
import { FlagsPageDocument } from './flags-page.gen';

export function FlagsPage() {
  const { t } = useLingui();
  // The forms start from this answer, so it must not be an old one.
  const result = useQuery(FlagsPageDocument, { fetchPolicy: 'network-only' });
  const host = result.data?.outsideServices?.find(({ kind }) => kind === 'FLAGS')?.host;

  return (
    <Page title={t`Feature flags`} summary={t`Turn a feature on for everybody, or for a few.`}>
      {host && (
        <Banner tone="info">
          <Trans>
            The flag service at {host} is in charge. What you set here applies only to a flag that
            it doesn’t have, or to a user for whom it has not answered.
          </Trans>
        </Banner>
      )}
      <Loaded result={result} value={result.data?.flagSettings} skeleton="lines">
        {(settings) => settings.map((setting) => <FlagForm key={setting.key} setting={setting} />)}
      </Loaded>
    </Page>
  );
}
