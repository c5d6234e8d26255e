import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Banner, Inline, PlainText, Stack, Text } from '@parley/ui-kit';
import { formatDay } from '../../locales/format-day';
import { ActionButton } from '../actions/action-button';
import type { ReportActions } from '../actions/use-report-actions';
import {
  InformationBanner_ReportFragmentDoc,
  type InformationBanner_ReportFragment,
} from './information-banner.gen';

interface Props {
  report: FragmentType<InformationBanner_ReportFragment>;
  actions: ReportActions;
}

/** The team's open question, and what happens if nobody answers it. */
export function InformationBanner({ report, actions }: Props) {
  const { t } = useLingui();
  const { informationRequest, isBlocked, viewerSide } = useSuspenseFragment({
    fragment: InformationBanner_ReportFragmentDoc,
    from: report,
  }).data;
  if (!informationRequest) return null;

  const isAsked = viewerSide === 'AUTHOR' || viewerSide === 'COLLABORATOR';
  const day = formatDay(informationRequest.closesAt);
  return (
    <Banner tone={isAsked ? 'warning' : 'info'}>
      <Stack gap={2}>
        <Text as="p" weight="strong">
          {isAsked
            ? t`The team needs more information from you`
            : t`Waiting for the researcher’s answer`}
        </Text>
        <PlainText>{informationRequest.question}</PlainText>
        <Text as="p" size="sm">
          {isAsked && t`Answer with a comment or a video.`}{' '}
          {!isBlocked && t`With no answer, the report closes on ${day}.`}
        </Text>
        {actions.can('CANCEL_INFORMATION_REQUEST') && (
          <Inline>
            <ActionButton action="CANCEL_INFORMATION_REQUEST" actions={actions} />
          </Inline>
        )}
      </Stack>
    </Banner>
  );
}
