import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ProgramInvitationStatus as Status } from '@parley/schema';
import { Badge, type Tone } from '@parley/ui-kit';

export const statusNames: Record<Status, MessageDescriptor> = {
  AWAITING: msg`Awaiting response`,
  ACCEPTED: msg({ message: 'Accepted', context: 'invitation' }),
  DECLINED: msg({ message: 'Declined', context: 'invitation' }),
  REMOVED: msg({ message: 'Removed', context: 'invitation' }),
};

const tones: Record<Status, Tone> = {
  AWAITING: 'info',
  ACCEPTED: 'success',
  DECLINED: 'neutral',
  REMOVED: 'warning',
};

export function InvitationStatus({ status }: { status: Status }) {
  const { t } = useLingui();
  return (
    <Badge variant="dot" tone={tones[status]}>
      {t(statusNames[status])}
    </Badge>
  );
}
