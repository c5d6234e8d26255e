import { Trans } from '@lingui/react/macro';
import { Link, Text } from '@parley/ui-kit';
import { paths } from '../paths';

export function ManagedAddress({ managedBy }: { managedBy: string }) {
  return (
    <Text as="p">
      <Trans>
        Your address comes from the identity provider of {managedBy}. To change it here,{' '}
        <Link href={paths.settings.password}>choose a password</Link> first.
      </Trans>
    </Text>
  );
}
