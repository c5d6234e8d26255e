import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, HiddenOnPhone, Inline, Text } from '@parley/ui-kit';
import { ActionButton } from '../actions/action-button';
import type { ReportActions } from '../actions/use-report-actions';
import { LabelChips } from '../labels/label-chips';
import { TeamCard_ReportFragmentDoc, type TeamCard_ReportFragment } from './team-card.gen';

interface Props {
  report: FragmentType<TeamCard_ReportFragment>;
  actions: ReportActions;
}

/** Who looks after the report. Researchers are told none of it. */
export function TeamCard({ report, actions }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: TeamCard_ReportFragmentDoc,
    fragmentName: 'TeamCard_report',
    from: report,
  });
  const { assignee, watchers, labels } = data;
  if (!watchers) return null;
  const mustWatch = actions.whyNot('UNWATCH');

  return (
    <Card title={t`Team`}>
      <DescriptionList>
        <Description term={t`Assignee`}>{assignee?.username ?? t`Nobody`}</Description>
        <Description term={t`Watchers`} variant="stacked">
          {watchers.map(({ username }) => username).join(', ') || t`Nobody`}
        </Description>
        {labels && labels.length > 0 && (
          <Description term={t`Labels`} variant="stacked">
            <LabelChips report={data} />
          </Description>
        )}
      </DescriptionList>
      {(['ASSIGN', 'LABEL', 'WATCH', 'UNWATCH'] as const).some(actions.can) && (
        <HiddenOnPhone>
          <Inline>
            <ActionButton action="ASSIGN" actions={actions} />
            <ActionButton action="LABEL" actions={actions} />
            <ActionButton action={actions.can('WATCH') ? 'WATCH' : 'UNWATCH'} actions={actions} />
          </Inline>
        </HiddenOnPhone>
      )}
      {mustWatch && (
        <Text size="sm" tone="neutral">
          {mustWatch}
        </Text>
      )}
    </Card>
  );
}
