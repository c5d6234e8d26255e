import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import type { UserType } from '../user-type/use-user-type';
import { UserTypeCard } from '../user-type/user-type-card';
import { EntranceDocument } from './entrance.gen';
import { localPath } from './local-path';
import { SignInForm } from './sign-in-form';

interface Props {
  next?: string;
  /** Set by a sister platform's switcher, or by the dialog of an expired session. */
  auto?: UserType;
}

export function SignInPage({ next, auto }: Props) {
  const { t } = useLingui();
  const { signInOptions, demo } = useQuery(EntranceDocument).data ?? {};
  return (
    <Page
      title={t`Sign in to Parley`}
      summary={t`Report vulnerabilities, review them and pay rewards.`}
    >
      <SignInForm destination={localPath(next)} demo={demo}>
        {signInOptions && <UserTypeCard options={signInOptions} next={next} auto={auto} />}
      </SignInForm>
    </Page>
  );
}
