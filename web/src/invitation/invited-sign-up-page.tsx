import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { invitedSignUpRules, loginKey } from '@parley/schema';
import { Page } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { paths } from '../paths';
import { passwordLimits } from '../settable-limits';
import {
  EmailField,
  FullNameField,
  NewPasswordField,
  UsernameField,
} from '../sign-up/account-fields';
import { SignInOffer } from '../sign-up/sign-in-offer';
import { InvitationLink, type Invitation } from './invitation-link';
import { InvitedSignUpDocument } from './invited-sign-up.gen';
import { lastInvitedRequest, requestOtherAddress } from './other-address';
import { leaveInvitationFor, rememberedInvitation } from './remembered-invitation';

export function InvitedSignUpPage() {
  const [token] = useState(rememberedInvitation);
  return (
    <InvitationLink token={token}>{(invitation) => <SignUp {...invitation} />}</InvitationLink>
  );
}

function SignUp({ token, organizationId, organizationName, email: invited }: Invitation) {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const [signUp] = useMutation(InvitedSignUpDocument);
  const last = lastInvitedRequest();
  const form = useForm(invitedSignUpRules(passwordLimits), {
    ...last,
    email: last.email || invited,
  });
  const personalWords = useWatch({
    control: form.control,
    name: ['fullName', 'email', 'username'],
  });

  const send = form.submit(async ({ email, ...input }) => {
    if (loginKey(email) === loginKey(invited)) {
      await signUp({ variables: { token, input, locale: i18n.locale } });
      leaveInvitationFor(paths.organization(organizationId));
    } else {
      await requestOtherAddress(token, { ...input, email });
      await navigate({ href: paths.invitationNewMail });
    }
  });

  return (
    <Page title={t`Create your account`} summary={t`It will be a member of ${organizationName}.`}>
      <FormCard
        label={t`Create your account`}
        form={form}
        action={t`Sign up and join`}
        onSubmit={send}
      >
        <Field form={form} name="fullName">
          {(field) => <FullNameField {...field} />}
        </Field>
        <Field
          form={form}
          name="email"
          messages={{
            EMAIL_TAKEN: t`This address already has an account. Sign in to it or, if it is a researcher’s, give another address.`,
          }}
        >
          {(field) => (
            <EmailField
              {...field}
              description={t`If you change it, we mail you a link to confirm the new one.`}
            />
          )}
        </Field>
        <Field form={form} name="username">
          {(field) => <UsernameField {...field} />}
        </Field>
        <Field form={form} name="password">
          {(field) => (
            <NewPasswordField {...field} label={t`Password`} personalWords={personalWords} />
          )}
        </Field>
      </FormCard>
      <SignInOffer next={paths.invitationConfirm} />
    </Page>
  );
}
