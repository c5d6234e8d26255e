import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { lazy, Suspense, useState } from 'react';
import type { ReportAction } from '../../api/schema.gen';
import { obstacleTo } from '../../errors/obstacle-to';
import { toastFailure } from '../../errors/toast-failure';
import { refreshReport } from '../detail/refresh-report';
import { IsImported } from '../origin/is-imported';
import type { ActionableReport } from './action-dialogs';
import type { PageAction } from './action-names';
import {
  ReportCancelDoubleCheckDocument,
  ReportCancelInformationRequestDocument,
  ReportStartReviewDocument,
  ReportUnblockDocument,
  ReportUnwatchDocument,
  ReportWatchDocument,
} from './report-actions.gen';

const ActionDialogs = lazy(() => import('./action-dialogs'));

/** These are easily undone, and so ask no question. */
const atOnce: Partial<Record<PageAction, TypedDocumentNode<unknown, { id: string }>>> = {
  START_REVIEW: ReportStartReviewDocument,
  CANCEL_DOUBLE_CHECK: ReportCancelDoubleCheckDocument,
  CANCEL_INFORMATION_REQUEST: ReportCancelInformationRequestDocument,
  UNBLOCK: ReportUnblockDocument,
  WATCH: ReportWatchDocument,
  UNWATCH: ReportUnwatchDocument,
};

/** One way to start an action, for every part of a report's page. Render `dialog` once. */
export function useReportActions(report: ActionableReport) {
  const client = useApolloClient();
  const [asked, setAsked] = useState<PageAction>();
  const [running, setRunning] = useState<PageAction>();

  function start(action: PageAction) {
    const mutation = atOnce[action];
    if (!mutation) {
      setAsked(action);
      return;
    }
    setRunning(action);
    client
      .mutate({ mutation, variables: { id: report.id }, ...refreshReport })
      .catch(toastFailure)
      .finally(() => setRunning(undefined));
  }

  // Banning is the program's action, and takes the same permission as writing to its researchers.
  const canBan = Boolean(report.author && report.program?.viewerActions.includes('BAN'));

  return {
    start,
    running,
    can: (action: ReportAction | PageAction) =>
      action === 'BAN' ? canBan : report.viewerActions.includes(action),
    whyNot: (action: ReportAction) => obstacleTo(report, action),
    dialog: asked && (
      <Suspense>
        <IsImported value={report.origin !== null}>
          <ActionDialogs action={asked} report={report} onClose={() => setAsked(undefined)} />
        </IsImported>
      </Suspense>
    ),
  };
}

export type ReportActions = ReturnType<typeof useReportActions>;
