import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { takeWantedPath } from '../check-mail/wanted-path';
import { MailedLink } from '../links/mailed-link';
import { paths } from '../paths';
import { AccountConfirmation } from './account-confirmation';
import { AccountConfirmDocument } from './sign-up.gen';

export function ConfirmAccountPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const [confirm] = useMutation(AccountConfirmDocument);
  return (
    <MailedLink token={token} purpose="ORGANIZATION_SIGN_UP">
      {(link) => (
        <AccountConfirmation
          link={link}
          action={t`Create the organization`}
          signUpHref={paths.signUpOrganization}
          confirm={(variables) => confirm({ variables })}
          onConfirmed={() => location.replace(takeWantedPath())}
        />
      )}
    </MailedLink>
  );
}
