import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Avatar,
  Inline,
  Page,
  RelativeTime,
  Section,
  SeverityBadge,
  Split,
  Text,
} from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { NotFoundPage } from '../../errors/error-pages';
import { paths } from '../../paths';
import { CommentForm } from '../activity/comment-form';
import { ReportTimeline } from '../activity/report-timeline';
import { ReportStatusBadge } from '../report-status-badge';
import { useReportEvents } from '../use-report-events';
import { NextStep } from './next-step';
import { ReportFacts } from './report-facts';
import { ReportPageDocument, type ReportPageQuery } from './report-page.gen';
import { ReportText } from './report-text';

type Report = NonNullable<ReportPageQuery['report']>;

interface Props {
  id: string;
  /** Set when the report is reached through its program. */
  programId?: string;
}

export function ReportPage({ id, programId }: Props) {
  const { t } = useLingui();
  const result = useQuery(ReportPageDocument, { variables: { id } });
  useReportEvents(result.refetch, { reportId: id });

  function breadcrumbs({ program }: Report) {
    if (!programId || !program) return [{ label: t`Reports`, href: paths.reports }];
    return [
      { label: t`Programs`, href: paths.programs },
      { label: program.name, href: paths.program(programId) },
      { label: t`Reports`, href: paths.programReports(programId) },
    ];
  }

  return (
    <Loaded result={result} value={result.data?.report} skeleton="document">
      {(report) =>
        programId && report.program && report.program.id !== programId ? (
          <NotFoundPage />
        ) : (
          <Page
            title={report.title.trim() || t`Untitled report`}
            breadcrumbs={breadcrumbs(report)}
            summary={<Summary {...report} />}
          >
            <Split
              aside={
                <>
                  <NextStep report={report} />
                  <ReportFacts report={report} />
                </>
              }
            >
              <ReportText report={report} />
              {report.submittedAt && (
                <Section title={t`Activity`}>
                  <ReportTimeline reportId={id} />
                  {report.viewerActions.includes('COMMENT') && <CommentForm reportId={id} />}
                </Section>
              )}
            </Split>
          </Page>
        )
      }
    </Loaded>
  );
}

function Summary({ status, cvss, author, submittedAt }: Report) {
  const { t } = useLingui();
  const name = author?.username ?? t`Someone`;
  return (
    <Inline>
      <ReportStatusBadge status={status} />
      {cvss && <SeverityBadge {...cvss} />}
      {submittedAt && <Avatar name={name} src={author?.avatarUrl} />}
      {submittedAt && (
        <Text>
          <Trans>Submitted by {name}</Trans> · <RelativeTime value={submittedAt} />
        </Text>
      )}
    </Inline>
  );
}
