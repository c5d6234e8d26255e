import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { ResearcherStatus } from '@parley/schema';
import { Badge } from '@parley/ui-kit';
import { OwnResearcherStatusDocument } from './researcher-status.gen';

export function ResearcherStatusBadge({ status }: { status: ResearcherStatus }) {
  const { t } = useLingui();
  return (
    <Badge variant="dot" tone={status === 'REGULAR' ? 'success' : 'caution'}>
      {status === 'REGULAR'
        ? t({ message: 'Regular', context: 'researcher status' })
        : t({ message: 'Light', context: 'researcher status' })}
    </Badge>
  );
}

export function OwnResearcherStatus() {
  const status = useQuery(OwnResearcherStatusDocument).data?.viewer?.paymentProfile?.status;
  return status && <ResearcherStatusBadge status={status} />;
}
