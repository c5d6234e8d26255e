import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { researcherAccountRules } from '@parley/schema';
import { Checkbox, Page } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import { takeWantedPath } from '../check-mail/wanted-path';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { MailedLink, type OpenLink } from '../links/mailed-link';
import { passwordLimits } from '../settable-limits';
import { FullNameField, NewPasswordField, UsernameField } from './account-fields';
import { SessionWarning } from './session-warning';
import { ResearcherSignUpFinishDocument } from './sign-up.gen';

export function ResearcherAccountPage({ token }: { token?: string }) {
  return (
    <MailedLink token={token} purpose="RESEARCHER_SIGN_UP">
      {(link) => <ResearcherAccount {...link} />}
    </MailedLink>
  );
}

function ResearcherAccount({ token, email, redeem }: OpenLink) {
  const { t } = useLingui();
  const [finish] = useMutation(ResearcherSignUpFinishDocument);
  const form = useForm(researcherAccountRules(passwordLimits), {
    fullName: '',
    username: '',
    password: '',
    isAdult: false,
  });
  const names = useWatch({ control: form.control, name: ['fullName', 'username'] });

  const send = form.submit(async (input) => {
    await redeem(finish({ variables: { token, input } }));
    location.replace(takeWantedPath());
  });

  return (
    <Page
      title={t`Create your researcher account`}
      summary={t`Step 2 of 2: set up the account for ${email}.`}
    >
      <SessionWarning />
      <FormCard
        label={t`Create your researcher account`}
        form={form}
        action={t`Create my account`}
        onSubmit={send}
      >
        <Field form={form} name="fullName">
          {(field) => (
            <FullNameField {...field} description={t`It is not shown on your profile.`} />
          )}
        </Field>
        <Field form={form} name="username">
          {(field) => <UsernameField {...field} />}
        </Field>
        <Field form={form} name="password">
          {(field) => (
            <NewPasswordField {...field} label={t`Password`} personalWords={[...names, email]} />
          )}
        </Field>
        <Field form={form} name="isAdult">
          {(field) => <Checkbox {...field} label={t`I am 18 or older`} />}
        </Field>
      </FormCard>
    </Page>
  );
}
