import { useLingui } from '@lingui/react/macro';
import { privateProgramFeatures } from '@parley/schema';
import { useViewer } from '../session/viewer';
import { IncludedIn, PlanPrompt } from './locked-feature';
import { directoryName } from './plan-names';

/** Stands in for the researchers, where the current organization has no private programs. */
export function LockedDirectory() {
  const { t } = useLingui();
  const { organization } = useViewer();
  const name = t(directoryName);
  return (
    organization && (
      <PlanPrompt organization={organization} title={t`Not in your plan: ${name}`}>
        <IncludedIn features={privateProgramFeatures} />
      </PlanPrompt>
    )
  );
}
