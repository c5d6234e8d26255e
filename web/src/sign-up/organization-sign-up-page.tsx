import { useLingui } from '@lingui/react/macro';
import { organizationSignUpRules } from '@parley/schema';
import { Page, TextField } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useWatch } from 'react-hook-form';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { passwordLimits } from '../settable-limits';
import { EmailField, FullNameField, NewPasswordField, UsernameField } from './account-fields';
import { Door } from './door';
import { lastOrganizationRequest, requestOrganizationLink } from './requests';
import { SignInOffer } from './sign-in-offer';

export function OrganizationSignUpPage({ next }: { next?: string }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const form = useForm(organizationSignUpRules(passwordLimits), lastOrganizationRequest());
  const personalWords = useWatch({
    control: form.control,
    name: ['organizationName', 'fullName', 'email', 'username'],
  });

  const send = form.submit(async (input) => {
    await requestOrganizationLink(input, next);
    await navigate({ to: '/signup/organization/confirm', search: { next } });
  });

  return (
    <Page
      title={t`Sign up your organization`}
      summary={t`You will be its owner. If it is already on Parley, ask its team to invite you.`}
    >
      <Door type="organization">
        <FormCard
          label={t`Sign up your organization`}
          form={form}
          action={t`Sign up`}
          onSubmit={send}
        >
          <Field form={form} name="organizationName">
            {(field) => (
              <TextField {...field} label={t`Organization’s name`} autoComplete="organization" />
            )}
          </Field>
          <Field form={form} name="fullName">
            {(field) => <FullNameField {...field} />}
          </Field>
          <Field form={form} name="email">
            {(field) => <EmailField {...field} />}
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
      </Door>
      <SignInOffer next={next} />
    </Page>
  );
}
