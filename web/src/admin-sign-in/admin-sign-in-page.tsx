import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Page, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { EntranceDocument } from '../session/entrance.gen';
import { SignInForm } from '../session/sign-in-form';

export function AdminSignInPage() {
  const { t } = useLingui();
  const demo = useQuery(EntranceDocument).data?.demo;
  return (
    <Page title={t`Sign in to the console`} summary={t`For the admins of this platform.`}>
      <SignInForm
        // This page's guard then sends an admin to the console, and anyone else home.
        destination={paths.adminSignIn}
        demo={demo && { ...demo, usernames: demo.usernames.filter((name) => name === 'admin') }}
      >
        <Text as="p" tone="neutral">
          <Trans>
            Not an admin? <Link href={paths.signIn}>Go to the main sign-in page</Link>
          </Trans>
        </Text>
      </SignInForm>
    </Page>
  );
}
