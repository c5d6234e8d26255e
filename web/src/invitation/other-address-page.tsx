import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Navigate, useNavigate } from '@tanstack/react-router';
import { CheckMailPage } from '../check-mail/check-mail-page';
import { MailedLink } from '../links/mailed-link';
import { paths } from '../paths';
import { AccountConfirmation } from '../sign-up/account-confirmation';
import { InvitedSignUpConfirmDocument } from './invited-sign-up.gen';
import { lastInvitedRequest, requestOtherAddress } from './other-address';
import { leaveInvitationFor, rememberedInvitation } from './remembered-invitation';

/** Says that a link was mailed and, with that link's token, confirms the address. */
export function OtherAddressPage({ token }: { token?: string }) {
  return token ? <Confirm token={token} /> : <Sent />;
}

function Sent() {
  const navigate = useNavigate();
  const request = lastInvitedRequest();
  const invitation = rememberedInvitation();
  const form = { to: '/signup/organization/invite/form' } as const;

  if (!request.email || !invitation) return <Navigate {...form} replace />;
  return (
    <CheckMailPage
      email={request.email}
      next={paths.invitationConfirm}
      onResend={request.password ? () => requestOtherAddress(invitation, request) : undefined}
      onCorrect={() => void navigate(form)}
    >
      <Trans>To finish creating your account, open the link in the mail for this address:</Trans>
    </CheckMailPage>
  );
}

function Confirm({ token }: { token: string }) {
  const { t } = useLingui();
  const [confirm] = useMutation(InvitedSignUpConfirmDocument);
  return (
    <MailedLink token={token} purpose="INVITED_SIGN_UP">
      {(link) => (
        <AccountConfirmation
          link={link}
          action={t`Confirm and join`}
          signUpHref={paths.invitationForm}
          confirm={(variables) => confirm({ variables })}
          onConfirmed={() => leaveInvitationFor(paths.home)}
        />
      )}
    </MailedLink>
  );
}
