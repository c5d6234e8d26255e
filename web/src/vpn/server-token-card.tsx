import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Card, CopyField, Inline, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { VpnServerTokenCreateDocument } from './server-token-card.gen';

export function ServerTokenCard({ hasToken }: { hasToken: boolean }) {
  const { t } = useLingui();
  const [isAsking, setAsking] = useState(false);
  const [token, setToken] = useState<string>();
  const [create] = useMutation(VpnServerTokenCreateDocument, { fetchPolicy: 'no-cache' });
  const action = hasToken || token ? t`Replace the token` : t`Create a token`;

  return (
    <Card title={t`Hyperion`}>
      <Stack gap={3}>
        <Text
          as="p"
          tone="neutral"
        >{t`The server needs a token to report the connections that programs monitor.`}</Text>
        {token && (
          <CopyField
            label={t`Token`}
            description={t`Copy it now: it will not be shown again.`}
            value={token}
          />
        )}
        <Inline>
          <Button icon="key" onPress={() => setAsking(true)}>
            {action}
          </Button>
        </Inline>
      </Stack>
      {isAsking && (
        <ActionDialog
          title={action}
          confirmLabel={action}
          onConfirm={() => create().then(({ data }) => setToken(data.vpnServerTokenCreate))}
          onClose={() => setAsking(false)}
        >
          <Text as="p">{t`Any earlier token stops working at once.`}</Text>
        </ActionDialog>
      )}
    </Card>
  );
}
