import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { Currency } from '@parley/schema';
import { Button, ChoiceGroup, Dialog, Inline, Select, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { RewardCard } from '../programs/reward-card';
import { rewardsOf } from './content-values';
import { suggestRewards, type Box, type TestedThing } from './suggest-rewards';

const things: [TestedThing, MessageDescriptor][] = [
  ['WEB_APPLICATION', msg`Web application`],
  ['API', msg`API`],
  ['MOBILE_APPLICATION', msg`Mobile application`],
  ['SERVER', msg`Server`],
  ['DATABASE_SERVER', msg`Database server`],
  ['DOMAIN_CONTROLLER', msg`Domain controller`],
  ['IP_RANGE', msg`IP range`],
  ['IOT', msg`IoT`],
  ['OTHER', msg`Other`],
];

interface Props {
  currency: Currency;
  onUse: (amounts: ReturnType<typeof suggestRewards>) => void;
  onClose: () => void;
}

export function RewardAssistant({ currency, onUse, onClose }: Props) {
  const { t } = useLingui();
  const [thing, setThing] = useState<TestedThing>('WEB_APPLICATION');
  const [box, setBox] = useState<Box>('BLACK');
  const amounts = suggestRewards(thing, box);

  function apply() {
    onUse(amounts);
    onClose();
  }

  return (
    <Dialog title={t`Reward assistant`} onClose={onClose}>
      <Select
        label={t`What is tested`}
        options={things.map(([value, label]) => ({ value, label: t(label) }))}
        value={thing}
        onChange={setThing}
      />
      <ChoiceGroup
        label={t`What researchers are given`}
        options={[
          { value: 'BLACK', label: t`Black box`, description: t`Only the targets.` },
          { value: 'GREY', label: t`Grey box`, description: t`Accounts or documents too.` },
        ]}
        value={box}
        onChange={setBox}
      />
      <RewardCard rewards={rewardsOf({ ...amounts, currency })} />
      <Text
        as="p"
        size="sm"
        tone="neutral"
      >{t`These amounts are a starting point, not market data.`}</Text>
      <Inline justify="end">
        <Button onPress={onClose}>{t`Cancel`}</Button>
        <Button variant="primary" onPress={apply}>{t`Use these amounts`}</Button>
      </Inline>
    </Dialog>
  );
}
