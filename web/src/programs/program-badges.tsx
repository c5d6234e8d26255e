import { useLingui } from '@lingui/react/macro';
import type { ProgramState, ProgramType } from '@parley/schema';
import { Badge, type Tone } from '@parley/ui-kit';
import { stateNames, typeNames } from './program-names';

const tones: Record<ProgramState, Tone> = {
  DRAFT: 'neutral',
  REVIEW: 'info',
  OFFLINE: 'caution',
  ONLINE: 'success',
  ARCHIVED: 'neutral',
};

export function ProgramBadges({ type, state }: { type: ProgramType; state: ProgramState }) {
  const { t } = useLingui();
  return (
    <>
      <Badge>{t(typeNames[type])}</Badge>
      <Badge variant="dot" tone={tones[state]}>
        {t(stateNames[state])}
      </Badge>
    </>
  );
}
