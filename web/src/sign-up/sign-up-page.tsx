import { Trans, useLingui } from '@lingui/react/macro';
import { LinkCard, Page, Stack } from '@parley/ui-kit';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import { Door } from './door';
import { SignInOffer } from './sign-in-offer';

export function SignUpPage({ next }: { next?: string }) {
  const { t } = useLingui();
  return (
    <Page title={t`Create an account`} summary={t`What brings you to Parley?`}>
      <Stack gap={3}>
        <Door type="researcher">
          <LinkCard href={withNext(paths.signUpResearcher, next)} title={t`I am a researcher`}>
            <Trans>Find vulnerabilities in the programs you join, report them and get paid.</Trans>
          </LinkCard>
        </Door>
        <Door type="organization">
          <LinkCard
            href={withNext(paths.signUpOrganization, next)}
            title={t`I represent an organization`}
          >
            <Trans>Run bug bounties, disclosure programs and pentests with your team.</Trans>
          </LinkCard>
        </Door>
      </Stack>
      <SignInOffer next={next} />
    </Page>
  );
}
