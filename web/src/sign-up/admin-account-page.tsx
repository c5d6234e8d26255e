import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { firstAdminRules } from '@parley/schema';
import { Page } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { MailedLink, type OpenLink } from '../links/mailed-link';
import { paths } from '../paths';
import { passwordLimits } from '../settable-limits';
import { EmailField, FullNameField, NewPasswordField, UsernameField } from './account-fields';
import { SessionWarning } from './session-warning';
import { AdminSignUpFinishDocument } from './sign-up.gen';

export function AdminAccountPage({ token }: { token?: string }) {
  return (
    <MailedLink token={token} purpose="ADMIN_SIGN_UP">
      {(link) => <AdminAccount {...link} />}
    </MailedLink>
  );
}

function AdminAccount({ token, email, redeem }: OpenLink) {
  const { t } = useLingui();
  const [finish] = useMutation(AdminSignUpFinishDocument);
  const form = useForm(firstAdminRules(passwordLimits), {
    fullName: '',
    email: email ?? '',
    username: '',
    password: '',
  });
  const personalWords = useWatch({
    control: form.control,
    name: ['fullName', 'email', 'username'],
  });

  const send = form.submit(async (input) => {
    await redeem(finish({ variables: { token, input } }));
    location.replace(paths.admin.users);
  });

  return (
    <Page
      title={t`Create your admin account`}
      summary={
        email
          ? t`You were invited at ${email} to administer this platform.`
          : t`You will be this platform’s first admin, and can invite others.`
      }
    >
      <SessionWarning />
      <FormCard
        label={t`Create your admin account`}
        form={form}
        action={t`Create my account`}
        onSubmit={send}
      >
        <Field form={form} name="fullName">
          {(field) => <FullNameField {...field} />}
        </Field>
        {!email && (
          <Field form={form} name="email">
            {(field) => <EmailField {...field} />}
          </Field>
        )}
        <Field form={form} name="username">
          {(field) => <UsernameField {...field} />}
        </Field>
        <Field form={form} name="password">
          {(field) => (
            <NewPasswordField {...field} label={t`Password`} personalWords={personalWords} />
          )}
        </Field>
      </FormCard>
    </Page>
  );
}
