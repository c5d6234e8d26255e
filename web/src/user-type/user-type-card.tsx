import { Trans, useLingui } from '@lingui/react/macro';
import { Card, Checkbox, Link, SegmentedControl, Text } from '@parley/ui-kit';
import { lazy, Suspense } from 'react';
import { paths } from '../paths';
import type { EntranceQuery } from '../session/entrance.gen';
import { withNext } from '../session/local-path';
import { useUserType, type UserType } from './use-user-type';

const ProviderSignIn = lazy(() => import('../single-sign-on/provider-sign-in'));
const WorkAddressForm = lazy(() => import('../organization-sign-on/work-address-form'));

interface Props {
  options: NonNullable<EntranceQuery['signInOptions']>;
  next: string | undefined;
  auto: UserType | undefined;
}

/** The ways in that depend on who the visitor is. A password works the same for everyone. */
export function UserTypeCard({ options, next, auto }: Props) {
  const { t } = useLingui();
  const { type, isRemembered, choose } = useUserType(auto);

  const isResearcher = type === 'researcher';
  const provider = isResearcher && options.identityProvider;
  const canSignUp = isResearcher
    ? options.isResearcherSignUpOpen
    : options.isOrganizationSignUpOpen;
  const signUpPath = isResearcher ? paths.signUpResearcher : paths.signUpOrganization;

  return (
    <Card padding="roomy">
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
      <Suspense>
        {provider && (
          <ProviderSignIn provider={provider} next={next} isAutomatic={auto === 'researcher'} />
        )}
        {!isResearcher && <WorkAddressForm next={next} startsOpen={auto === 'organization'} />}
      </Suspense>
      <Text as="p" tone="neutral">
        {canSignUp ? (
          <>
            <Trans>New to Parley?</Trans>{' '}
            <Link href={withNext(signUpPath, next)}>
              {isResearcher ? t`Sign up as a researcher` : t`Sign up your organization`}
            </Link>
          </>
        ) : (
          <Trans>Sign-up is closed for this type of account.</Trans>
        )}
      </Text>
    </Card>
  );
}
