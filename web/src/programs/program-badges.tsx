import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ProgramState, ProgramType } from '@parley/schema';
import { Badge, type Tone } from '@parley/ui-kit';

const types: Record<ProgramType, MessageDescriptor> = {
  BUG_BOUNTY: msg`Bug bounty`,
  PENTEST: msg`Pentest`,
  VDP: msg`Disclosure (VDP)`,
};

const states: Record<ProgramState, [MessageDescriptor, Tone]> = {
  DRAFT: [msg`Draft`, 'neutral'],
  REVIEW: [msg`Awaiting approval`, 'info'],
  OFFLINE: [msg`Offline`, 'caution'],
  ONLINE: [msg`Online`, 'success'],
  ARCHIVED: [msg`Archived`, 'neutral'],
};

export function ProgramBadges({ type, state }: { type: ProgramType; state: ProgramState }) {
  const { t } = useLingui();
  const [label, tone] = states[state];
  return (
    <>
      <Badge>{t(types[type])}</Badge>
      <Badge variant="dot" tone={tone}>
        {t(label)}
      </Badge>
    </>
  );
}
