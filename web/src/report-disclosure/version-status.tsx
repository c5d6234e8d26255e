import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { disclosurePaths } from '@parley/schema';
import { Button, Card, CopyField, PlainText, RelativeTime, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import type { DisclosureAction } from '../api/schema.gen';
import { obstacleTo } from '../errors/obstacle-to';
import type { Report, Version } from './disclosure';
import { StateBadge } from './state-badge';
import { formatPublicationDay } from './states';
import { VersionDialog } from './version-dialog';

export function VersionStatus({ report, version }: { report: Report; version: Version }) {
  const [asked, setAsked] = useState<DisclosureAction>();
  const { number, state, reason, viewerActions } = version;
  const proposer = version.proposer?.username ?? t`Someone`;
  const address = location.origin + disclosurePaths.page(version.disclosureId);
  const obstacle = obstacleTo(report, 'DISCLOSE');
  const labels: Record<DisclosureAction, string> = {
    AGREE: t`Agree`,
    DECLINE: t`Decline`,
    WITHDRAW: t`Call it off`,
    TAKE_DOWN: t`Take it down`,
  };

  return (
    <Card title={t`Version ${number}`} action={<StateBadge state={state} />}>
      <Stack gap={2}>
        <Text as="p" size="sm" tone="neutral">
          <Trans>Proposed by {proposer}</Trans> · <RelativeTime value={version.proposedAt} />
        </Text>
        <Text as="p">{explain(version)}</Text>
        {reason && <PlainText>{reason}</PlainText>}
      </Stack>
      {(state === 'PUBLIC' || state === 'SCHEDULED') && (
        <CopyField label={t`Public page`} value={address} />
      )}
      {viewerActions.length > 0 && (
        <Stack gap={2}>
          {viewerActions.map((action) => (
            <Button
              key={action}
              variant={action === 'AGREE' ? 'primary' : 'secondary'}
              onPress={() => setAsked(action)}
            >
              {labels[action]}
            </Button>
          ))}
        </Stack>
      )}
      {obstacle && (
        <Text size="sm" tone="neutral">
          {obstacle}
        </Text>
      )}
      {asked && (
        <VersionDialog action={asked} version={version} onClose={() => setAsked(undefined)} />
      )}
    </Card>
  );
}

function explain({ state, side, publishOn }: Version) {
  const day = publishOn ? formatPublicationDay(publishOn) : '';
  switch (state) {
    case 'PROPOSED': {
      const who =
        side === 'AUTHOR'
          ? t`It needs the team’s agreement.`
          : t`It needs the researcher’s agreement.`;
      const when = day
        ? t`It is then public from ${day}, 00:00 UTC.`
        : t`It is then public at once.`;
      return `${who} ${when}`;
    }
    case 'SCHEDULED':
      return t`Both sides have agreed. It appears on ${day} at 00:00 UTC, unless either calls it off.`;
    case 'PUBLIC':
      return t`Anyone can read this version. It stays until both sides agree on another, or either takes it down.`;
    case 'REPLACED':
      return t`It was public, until a later version took its place.`;
    case 'SUPERSEDED':
      return t`A later version took its place before it appeared.`;
    case 'DECLINED':
      return t`The other side declined it, for this reason:`;
    case 'WITHDRAWN':
      return t`It was called off before it appeared.`;
    case 'LAPSED':
      return t`It never appeared: the report was reopened, the disclosure taken down, or the author’s account deleted.`;
    case 'TAKEN_DOWN':
      return t`It was public, and was taken down for this reason:`;
  }
}
