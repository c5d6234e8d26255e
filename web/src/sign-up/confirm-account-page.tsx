import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { usernameRules } from '@parley/schema';
import {
  Banner,
  Button,
  Card,
  Description,
  DescriptionList,
  Form,
  Page,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import { takeWantedPath } from '../check-mail/wanted-path';
import { failureOf } from '../errors/failure';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { ConfirmationCard } from '../links/confirmation-card';
import { LinkUsed } from '../links/link-used';
import { MailedLink, type OpenLink } from '../links/mailed-link';
import { UsernameField } from './account-fields';
import { AccountConfirmDocument } from './sign-up.gen';

export function ConfirmAccountPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const [destination, setDestination] = useState<string>();

  if (destination) {
    return (
      <LinkUsed title={t`Your organization is ready`} next={destination}>
        <Trans>Sign in with your address and the password that you chose.</Trans>
      </LinkUsed>
    );
  }
  return (
    <MailedLink token={token} purpose="ORGANIZATION_SIGN_UP">
      {(link) => <Confirmation link={link} onDone={() => setDestination(takeWantedPath())} />}
    </MailedLink>
  );
}

function Confirmation({ link, onDone }: { link: OpenLink; onDone: () => void }) {
  const { t } = useLingui();
  const [confirmAccount] = useMutation(AccountConfirmDocument);
  const [needsUsername, setNeedsUsername] = useState(false);
  const form = useForm(usernameRules, { username: '' });

  async function confirm(username?: string) {
    await link.redeem(confirmAccount({ variables: { token: link.token, username } }));
    onDone();
  }

  function offerAnotherUsername(error: unknown) {
    if (!failureOf(error).fields.some(({ code }) => code === 'USERNAME_TAKEN')) throw error;
    setNeedsUsername(true);
  }

  const action = t`Create the organization`;
  const facts = (
    <DescriptionList>
      <Description term={t`Organization`}>{link.organizationName}</Description>
      <Description term={t`E-mail address`}>{link.email}</Description>
    </DescriptionList>
  );

  return (
    <Page title={t`Confirm your account`}>
      {needsUsername ? (
        <Card padding="roomy">
          <Form
            label={t`Confirm your account`}
            onSubmit={form.submit(({ username }) => confirm(username))}
            error={form.error}
            actions={
              <Button type="submit" variant="primary" isPending={form.isSubmitting}>
                {action}
              </Button>
            }
          >
            {facts}
            <Banner tone="warning">
              <Trans>Someone has taken your username since you signed up. Choose another.</Trans>
            </Banner>
            <Field form={form} name="username">
              {(field) => <UsernameField {...field} autoFocus />}
            </Field>
          </Form>
        </Card>
      ) : (
        <ConfirmationCard action={action} onConfirm={() => confirm().catch(offerAnotherUsername)}>
          {facts}
          <Text as="p" tone="neutral">
            <Trans>
              If you did not sign up yourself, close this page: nothing will be created.
            </Trans>
          </Text>
        </ConfirmationCard>
      )}
    </Page>
  );
}
