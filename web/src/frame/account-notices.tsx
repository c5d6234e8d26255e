import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

export function AccountNotices() {
  const { i18n } = useLingui();
  const { hold, deletionDueAt } = useViewer();
  const date =
    deletionDueAt && new Date(deletionDueAt).toLocaleDateString(i18n.locale, { dateStyle: 'long' });

  return (
    <>
      {hold === 'TWO_FACTOR' && (
        <Banner tone="warning">
          <Trans>This platform requires two-factor authentication. Set it up to go on.</Trans>
        </Banner>
      )}
      {date && (
        <Banner tone="warning">
          <Trans>
            Your account will be deleted on {date}. Until then, you can{' '}
            <Link href={paths.settings.deleteAccount}>cancel the deletion</Link>.
          </Trans>
        </Banner>
      )}
    </>
  );
}
