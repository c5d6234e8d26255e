import { Trans, useLingui } from '@lingui/react/macro';
import {
  Button,
  ButtonLink,
  Dialog,
  Form,
  Inline,
  PasswordField,
  Stack,
  Text,
} from '@parley/ui-kit';
import { sessionRestored } from '../api/connection';
import { Field } from '../forms/field';
import { paths } from '../paths';
import type { UserType } from '../user-type/use-user-type';
import { useSignIn } from './use-sign-in';
import { useViewer } from './viewer';

interface Props {
  username: string;
  onClose: () => void;
}

export default function SessionExpiredDialog({ username, onClose }: Props) {
  const { t } = useLingui();
  const { identityProvider, managedBy } = useViewer();
  return (
    <Dialog title={t`Your session has expired`} onClose={onClose}>
      {(identityProvider ?? managedBy) ? (
        <InNewTab side={managedBy ? 'organization' : 'researcher'} />
      ) : (
        <WithPassword username={username} />
      )}
    </Dialog>
  );
}

function WithPassword({ username }: { username: string }) {
  const { t } = useLingui();
  const { form, send, codeStep } = useSignIn(username, () => sessionRestored.next());

  if (codeStep) return codeStep;
  return (
    <Form
      label={t`Sign in`}
      onSubmit={send}
      error={form.error}
      actions={
        <>
          <OtherAccountButton />
          <Button type="submit" variant="primary" isPending={form.isSubmitting}>
            <Trans>Sign in</Trans>
          </Button>
        </>
      }
    >
      <Text as="p" tone="neutral">
        <Trans>Sign in again as {username}. This page stays as you left it.</Trans>
      </Text>
      <Field form={form} name="password" messages={{ REQUIRED: t`Enter your password.` }}>
        {(field) => <PasswordField {...field} label={t`Password`} purpose="current" autoFocus />}
      </Field>
    </Form>
  );
}

/** Leaving for the provider would lose the page. The new session is noticed on coming back. */
function InNewTab({ side }: { side: UserType }) {
  return (
    <Stack>
      <Text as="p" tone="neutral">
        <Trans>Sign in again in a new tab, then come back. This page stays as you left it.</Trans>
      </Text>
      <Inline justify="end">
        <OtherAccountButton />
        <ButtonLink
          href={`${paths.signIn}?auto=${side}`}
          target="_blank"
          variant="primary"
          icon="external"
        >
          <Trans>Sign in in a new tab</Trans>
        </ButtonLink>
      </Inline>
    </Stack>
  );
}

function OtherAccountButton() {
  return (
    <Button onPress={() => location.reload()}>
      <Trans>Use another account</Trans>
    </Button>
  );
}
