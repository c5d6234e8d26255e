import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { paths } from '../paths';

export function NotOpenYet() {
  return (
    <Banner tone="info">
      <Trans>
        The payment terms, the proof of identity and bank accounts open once a report or a mission
        of yours is accepted, or once you are shortlisted for the{' '}
        <Link href={paths.settings.community}>Strike Force</Link>.
      </Trans>
    </Banner>
  );
}
