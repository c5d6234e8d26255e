import { useMutation } from '@apollo/client/react';
import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { Badge, Banner, Button, Card, Inline, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../../forms/action-dialog';
import { BackupCodesRefreshDocument } from './backup-codes-card.gen';

const few = 3;

interface Props {
  left: number;
  onReplaced: (codes: string[]) => void;
}

export function BackupCodesCard({ left, onReplaced }: Props) {
  const { t } = useLingui();
  const [refresh] = useMutation(BackupCodesRefreshDocument, { fetchPolicy: 'no-cache' });
  const [isAsking, setAsking] = useState(false);

  async function replace() {
    const { data } = await refresh();
    onReplaced(data.backupCodesRefresh);
  }

  return (
    <Card
      title={t`Backup codes`}
      padding="roomy"
      action={
        <Badge tone={left > few ? 'neutral' : 'warning'}>
          <Plural value={left} one="# code left" other="# codes left" />
        </Badge>
      }
    >
      <Text as="p" tone="neutral">
        <Trans>Each one signs you in once, when you cannot get a code in the usual way.</Trans>
      </Text>
      {left <= few && (
        <Banner tone="warning">
          {left === 0
            ? t`You have used all your backup codes. Get new ones, or losing your phone will lock you out.`
            : t`You are running out of backup codes. Get new ones now.`}
        </Banner>
      )}
      <Inline>
        <Button icon="refresh" onPress={() => setAsking(true)}>
          <Trans>Get new codes</Trans>
        </Button>
      </Inline>
      {isAsking && (
        <ActionDialog
          title={t`Replace your backup codes?`}
          confirmLabel={t`Replace the codes`}
          onConfirm={replace}
          onClose={() => setAsking(false)}
        >
          <Trans>The codes that you have now will stop working at once.</Trans>
        </ActionDialog>
      )}
    </Card>
  );
}
