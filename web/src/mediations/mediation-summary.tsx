import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Button,
  HiddenOnPhone,
  Inline,
  RelativeTime,
  Stack,
  StatusBadge,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import {
  MediationSummary_MediationFragmentDoc,
  type MediationSummary_MediationFragment,
} from './mediation-summary.gen';
import { OutcomeDialog, type MediatedReport } from './outcome-dialog';
import { subjectNames } from './subject-names';

interface Props {
  mediation: FragmentType<MediationSummary_MediationFragment>;
  report: MediatedReport;
}

/** Where a mediation stands, and for an admin the way to end it. */
export function MediationSummary({ mediation, report }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: MediationSummary_MediationFragmentDoc,
    from: mediation,
  });
  const { id, subject, side, endsAt, resolvedAt } = data;
  const [isResolving, setResolving] = useState(false);

  return (
    <Stack gap={2}>
      <Inline justify="between">
        <Text weight="medium">{t(subjectNames[subject])}</Text>
        <StatusBadge tone={resolvedAt ? 'success' : 'warning'}>
          {resolvedAt ? t`Resolved` : t`With an admin`}
        </StatusBadge>
      </Inline>
      <Text size="sm" tone="neutral">
        {side === 'TEAM' ? t`Asked by the team` : t`Asked by the researcher`} ·{' '}
        {resolvedAt ? (
          <Trans>
            resolved <RelativeTime value={resolvedAt} />
          </Trans>
        ) : (
          <Trans>
            due <RelativeTime value={endsAt} />
          </Trans>
        )}
      </Text>
      {data.viewerCanResolve && (
        <HiddenOnPhone>
          <Button
            variant="primary"
            onPress={() => setResolving(true)}
          >{t`Give the outcome`}</Button>
        </HiddenOnPhone>
      )}
      {isResolving && <OutcomeDialog id={id} report={report} onClose={() => setResolving(false)} />}
    </Stack>
  );
}
