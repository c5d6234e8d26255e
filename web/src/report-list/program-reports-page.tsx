import { useLingui } from '@lingui/react/macro';
import { Section } from '@parley/ui-kit';
import { useProgram } from '../program-pages/use-program';
import { ReportList } from './report-list';

export function ProgramReportsPage() {
  const { t } = useLingui();
  const { id, organization, viewerStanding } = useProgram();
  return (
    <Section title={viewerStanding ? t`Your reports` : t`Reports`}>
      <ReportList scope={{ programId: id }} labelsOf={organization?.id} />
    </Section>
  );
}
