import { useLingui } from '@lingui/react/macro';
import { Card, CopyField, Stack } from '@parley/ui-kit';
import { publicAddress } from '../disclosure/public-address';
import { useList } from '../lists/use-list';
import { OrganizationCard } from '../organizations/organization-card';
import { Entry } from '../program-entry/entry';
import { MissionCard } from '../program-entry/mission';
import { ProgramPace } from '../program-metrics/program-pace';
import { Changelog } from '../program-versions/changelog';
import { ProgramBrief } from '../programs/program-brief';
import { DisclosuresLink } from '../public-disclosures/disclosures-link';
import { NextStep } from './next-step';
import { useProgram } from './use-program';

export function OverviewPage() {
  const { t } = useLingui();
  const program = useProgram();
  const list = useList();
  const { type, state, content, organization, viewerStanding, viewerInvitation } = program;
  if (list.get('scroll') === 'changelog') return <Changelog />;

  const aside = (
    <>
      {viewerStanding === 'ADMITTED' && viewerInvitation?.mission && (
        <MissionCard mission={viewerInvitation.mission} />
      )}
      {type === 'VDP' && state === 'ONLINE' && (
        <Card>
          <CopyField label={t`Public page`} value={publicAddress(program)} />
        </Card>
      )}
      <DisclosuresLink programId={program.id} count={program.disclosureCount} />
      {organization && <OrganizationCard organization={organization} />}
    </>
  );
  return (
    <Stack gap={6}>
      {viewerStanding ? <Entry /> : <NextStep />}
      {content && (
        <ProgramBrief
          type={type}
          // Terms that are due stand above, with their button.
          content={viewerStanding === 'TERMS_DUE' ? { ...content, terms: null } : content}
          offersVpn={viewerStanding !== null}
          aside={aside}
        >
          {viewerStanding === 'ADMITTED' && <ProgramPace id={program.id} />}
        </ProgramBrief>
      )}
    </Stack>
  );
}
