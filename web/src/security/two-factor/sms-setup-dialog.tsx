import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { smsFactorRules } from '@parley/schema';
import { Banner, Button, Dialog, Form, Inline, PhoneField, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { CodeForm, type SetupProps } from './code-form';
import { TwoFactorSmsStartDocument } from './sms-setup-dialog.gen';

export default function SmsSetupDialog(setup: SetupProps) {
  const { t, i18n } = useLingui();
  const [start] = useMutation(TwoFactorSmsStartDocument);
  const form = useForm(smsFactorRules, { phoneNumber: '' });
  const [sent, setSent] = useState<{ phoneNumber: string; isRepeat: boolean }>();

  const send = form.submit(async ({ phoneNumber }) => {
    await start({ variables: { phoneNumber } });
    setSent({ phoneNumber, isRepeat: sent !== undefined });
  });

  if (sent) {
    const { phoneNumber, isRepeat } = sent;
    return (
      <Dialog title={t`Set up text messages`} onClose={setup.onClose}>
        <CodeForm {...setup} autoFocus>
          <Banner tone={form.error ? 'danger' : 'info'}>
            {form.error ??
              (isRepeat
                ? t`We have sent a new code to ${phoneNumber}. The earlier one no longer works.`
                : t`We have sent a code to ${phoneNumber}.`)}
          </Banner>
          <Inline>
            <Button icon="refresh" isPending={form.isSubmitting} onPress={() => send()}>
              <Trans>Send again</Trans>
            </Button>
            <Button variant="quiet" onPress={() => setSent(undefined)}>
              <Trans>Change the number</Trans>
            </Button>
          </Inline>
        </CodeForm>
      </Dialog>
    );
  }

  return (
    <Dialog title={t`Set up text messages`} onClose={setup.onClose}>
      <Form
        label={t`Set up text messages`}
        onSubmit={send}
        error={form.error}
        actions={
          <>
            <Button onPress={setup.onClose}>
              <Trans>Cancel</Trans>
            </Button>
            <Button type="submit" variant="primary" isPending={form.isSubmitting}>
              <Trans>Send a code</Trans>
            </Button>
          </>
        }
      >
        <Text as="p" tone="neutral">
          <Trans>Your number is used only to send you codes. No other user sees it.</Trans>
        </Text>
        <Field form={form} name="phoneNumber" messages={{ REQUIRED: t`Enter your phone number.` }}>
          {(field) => (
            <PhoneField
              {...field}
              label={t`Phone number`}
              defaultCountry={i18n.locale === 'fr-FR' ? 'FR' : 'GB'}
            />
          )}
        </Field>
      </Form>
    </Dialog>
  );
}
