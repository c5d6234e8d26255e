import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Checkbox, Link, Page, SegmentedControl, Stack, Text } from '@parley/ui-kit';
import { lazy, Suspense } from 'react';
import { paths } from '../paths';
import { EntranceDocument } from './entrance.gen';
import { localPath, withNext } from './local-path';
import { SignInForm } from './sign-in-form';
import { useUserType } from './use-user-type';

const ProviderSignIn = lazy(() => import('../single-sign-on/provider-sign-in'));

interface Props {
  next?: string;
  /** Set by a sister platform's switcher. */
  auto?: 'researcher';
}

export function SignInPage({ next, auto }: Props) {
  const { t } = useLingui();
  const { signInOptions: options, demo } = useQuery(EntranceDocument).data ?? {};
  const { type, isRemembered, choose } = useUserType(auto);

  const isResearcher = type === 'researcher';
  const provider = isResearcher && options?.identityProvider;
  const canSignUp = isResearcher
    ? options?.isResearcherSignUpOpen
    : options?.isOrganizationSignUpOpen;
  const signUpPath = isResearcher ? paths.signUpResearcher : paths.signUpOrganization;

  return (
    <Page
      title={t`Sign in to Parley`}
      summary={t`Report vulnerabilities, review them and pay rewards.`}
    >
      <SignInForm
        destination={localPath(next)}
        demo={demo}
        header={
          <>
            <Stack gap={2}>
              <SegmentedControl
                label={t`Type of account`}
                options={[
                  { value: 'researcher', label: t`Researcher` },
                  { value: 'organization', label: t`Organization` },
                ]}
                value={type}
                onChange={(chosen) => choose({ type: chosen })}
              />
              <Checkbox
                label={t`Remember my choice`}
                value={isRemembered}
                onChange={(isTicked) => choose({ isRemembered: isTicked })}
              />
            </Stack>
            {provider && (
              <Suspense>
                <ProviderSignIn provider={provider} next={next} isAutomatic={auto !== undefined} />
              </Suspense>
            )}
          </>
        }
        footer={
          canSignUp && (
            <Text as="p" tone="neutral">
              <Trans>New to Parley?</Trans>{' '}
              <Link href={withNext(signUpPath, next)}>
                {isResearcher ? t`Sign up as a researcher` : t`Sign up your organization`}
              </Link>
            </Text>
          )
        }
      />
    </Page>
  );
}
