import { Trans, useLingui } from '@lingui/react/macro';
import { Card, Money, Text } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import type { InvitationFragment } from './invitation.gen';

interface Props {
  mission: NonNullable<InvitationFragment['mission']>;
}

/** Read at local noon, a calendar date is the same day in every time zone. */
const formatDate = (date: string) => formatDay(`${date}T12:00`);

export function Mission({ mission }: Props) {
  const first = formatDate(mission.startsOn);
  const last = formatDate(mission.endsOn);
  const amount = <Money value={mission.amount} />;
  return (
    <Trans>
      From {first} to {last}, for {amount}
    </Trans>
  );
}

export function MissionCard({ mission }: Props) {
  const { t } = useLingui();
  return (
    <Card title={t`Your mission`}>
      <Text as="p">
        <Mission mission={mission} />
      </Text>
    </Card>
  );
}
