import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Badge, Button, Card, Heading, Inline, Stack, Text } from '@parley/ui-kit';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { TwoFactorMethod } from '../../api/schema.gen';
import { toastFailure } from '../../errors/toast-failure';
import { AppSetupDialog } from './app-setup-dialog';
import { TwoFactorAppStartDocument } from './methods-card.gen';

// Its rules bring the phone library with them.
const SmsSetupDialog = lazy(() => import('./sms-setup-dialog'));

interface Props {
  methods: TwoFactorMethod[];
  current: TwoFactorMethod | undefined;
  onEnabled: (backupCodes: string[]) => void;
}

export function MethodsCard({ methods, current, onEnabled }: Props) {
  const { t } = useLingui();
  const [startApp, app] = useMutation(TwoFactorAppStartDocument, { fetchPolicy: 'no-cache' });
  const [isSettingUpSms, setSettingUpSms] = useState(false);

  function close() {
    app.reset();
    setSettingUpSms(false);
  }

  function finish(backupCodes: string[]) {
    close();
    onEnabled(backupCodes);
  }

  return (
    <Card title={t`Where your codes come from`} padding="roomy">
      {current && (
        <Text as="p" tone="neutral">
          <Trans>
            You have one second factor at a time. Yours keeps working until you have entered a code
            from the new one.
          </Trans>
        </Text>
      )}
      <Method
        name={t`Authenticator app`}
        description={t`Any app or password manager that makes six-digit codes. It works offline.`}
        isInUse={current === 'APP'}
      >
        <Button
          variant={current ? 'secondary' : 'primary'}
          isPending={app.loading}
          onPress={() => void startApp().catch(toastFailure)}
        >
          {current === 'APP' ? t`Use another app` : t`Set up an app`}
        </Button>
      </Method>
      {methods.includes('SMS') && (
        <Method
          name={t`Text message`}
          description={t`Less safe than an app, since a phone number can be hijacked.`}
          isInUse={current === 'SMS'}
        >
          <Button onPress={() => setSettingUpSms(true)}>
            {current === 'SMS' ? t`Use another number` : t`Set up text messages`}
          </Button>
        </Method>
      )}
      {app.data && (
        <AppSetupDialog {...app.data.twoFactorAppStart} onEnabled={finish} onClose={close} />
      )}
      <Suspense>{isSettingUpSms && <SmsSetupDialog onEnabled={finish} onClose={close} />}</Suspense>
    </Card>
  );
}

interface MethodProps {
  name: string;
  description: string;
  isInUse: boolean;
  children: ReactNode;
}

function Method({ name, description, isInUse, children }: MethodProps) {
  return (
    <Inline justify="between" gap={3}>
      <Stack gap={1}>
        <Inline>
          <Heading level={3}>{name}</Heading>
          {isInUse && (
            <Badge tone="success">
              <Trans>In use</Trans>
            </Badge>
          )}
        </Inline>
        <Text size="sm" tone="neutral">
          {description}
        </Text>
      </Stack>
      {children}
    </Inline>
  );
}
