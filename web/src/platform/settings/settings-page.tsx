import { useQuery } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { Badge, Code, Page, Section, Stack, Table, Text } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { ProgramSettingsForm } from './program-settings-form';
import { SettingsForm } from './settings-form';
import { SettingsPageDocument, type SettingsPageQuery } from './settings-page.gen';

type Service = NonNullable<SettingsPageQuery['outsideServices']>[number];

const services: Record<Service['kind'], Record<'name' | 'without', MessageDescriptor>> = {
  MAIL: {
    name: msg`Mail server (SMTP)`,
    without: msg`Mail is kept in the outbox, and reaches nobody.`,
  },
  SMS: {
    name: msg`Text messages (Twilio)`,
    without: msg`A second factor can only be an authenticator app.`,
  },
  LEAKED_PASSWORDS: {
    name: msg`Leaked passwords (Pwned Passwords)`,
    without: msg`Common passwords are refused, but leaked ones are not looked up.`,
  },
  SINGLE_SIGN_ON: {
    name: msg`Single sign-on (OpenID Connect)`,
    without: msg`Everybody signs in with a password.`,
  },
  FLAGS: {
    name: msg`Flag service (OFREP)`,
    without: msg`Feature flags are set in this console.`,
  },
  PAYMENTS: {
    name: msg`Payments (Mangopay)`,
    without: msg`Money moves by bank transfers, which the admins handle.`,
  },
};

export function SettingsPage() {
  const { t } = useLingui();
  // The form starts from this answer, so it must not be an old one.
  const result = useQuery(SettingsPageDocument, { fetchPolicy: 'network-only' });

  return (
    <Page title={t`Platform settings`}>
      <Loaded result={result} value={result.data?.platformSettings} skeleton="lines">
        {(settings) => (
          <>
            <SettingsForm settings={settings} />
            {result.data?.programSettings && (
              <ProgramSettingsForm settings={result.data.programSettings} />
            )}
            <OutsideServices list={result.data?.outsideServices ?? []} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function OutsideServices({ list }: { list: Service[] }) {
  const { t } = useLingui();
  return (
    <Section title={t`Outside services`}>
      <Text as="p" tone="neutral">
        <Trans>They are set in the server’s environment. Parley calls none that isn’t.</Trans>
      </Text>
      <Table
        label={t`Outside services`}
        rows={list.map((service) => ({ ...service, id: service.kind }))}
        columns={[
          {
            header: t`Service`,
            cell: ({ kind, host }) => (
              <Stack gap={0}>
                <Text weight="medium">{t(services[kind].name)}</Text>
                <Text size="sm" tone="neutral">
                  {host ? <Code>{host}</Code> : t(services[kind].without)}
                </Text>
              </Stack>
            ),
          },
          {
            header: t`Status`,
            cell: ({ host }) => (
              <Badge variant="dot" tone={host ? 'success' : 'neutral'}>
                {host ? t`Configured` : t`Not configured`}
              </Badge>
            ),
          },
        ]}
      />
    </Section>
  );
}
