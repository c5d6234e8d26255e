import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { ActionItem, ActionList, Badge, Icon, type Tone } from '@parley/ui-kit';
import type { Step, StepState } from './steps';

const states: Record<StepState, { label: MessageDescriptor; tone: Tone }> = {
  done: { label: msg({ message: 'Done', context: 'payment step' }), tone: 'success' },
  toDo: { label: msg`To do`, tone: 'caution' },
  inReview: { label: msg`Being checked`, tone: 'info' },
  refused: { label: msg({ message: 'Refused', context: 'proof of identity' }), tone: 'danger' },
  toConfirm: { label: msg`To confirm`, tone: 'caution' },
  locked: { label: msg`Not open yet`, tone: 'neutral' },
};

export function StepList({ label, steps }: { label: string; steps: Step[] }) {
  const { t } = useLingui();
  return (
    <ActionList label={label}>
      {steps.map(({ label, description, href, icon, state }) => (
        <ActionItem
          key={label.id}
          href={href}
          leading={<Icon name={icon} />}
          description={t(description)}
          trailing={
            <Badge variant="dot" tone={states[state].tone}>
              {t(states[state].label)}
            </Badge>
          }
        >
          {t(label)}
        </ActionItem>
      ))}
    </ActionList>
  );
}
