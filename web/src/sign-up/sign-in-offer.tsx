import { Trans } from '@lingui/react/macro';
import { Link, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { withNext } from '../session/local-path';

export function SignInOffer({ next }: { next: string | undefined }) {
  return (
    <Text as="p" tone="neutral">
      <Trans>
        Already have an account? <Link href={withNext(paths.signIn, next)}>Sign in</Link>
      </Trans>
    </Text>
  );
}
