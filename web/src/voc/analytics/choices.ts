import { analyticsViews, programTypes, timeSteps } from '@parley/schema';
import { readDays } from '../../figures/chosen-days';
import { stepOf } from '../../figures/period-picker';
import { stringifySearch } from '../../lists/stringify-search';
import type { ListState } from '../../lists/use-list';

export const usualPeriod = 'LAST_12_MONTHS';

/** The view and the filters as the URL has them. One that means nothing is left out. */
export function readChoices(list: ListState) {
  const { get, getAll } = list;
  const days = readDays(list, usualPeriod);
  return {
    view: getAll('vocAnalyticsView', analyticsViews).at(0) ?? 'receivedReports',
    step: getAll('mode', timeSteps).at(0) ?? stepOf(days.period ?? 'ALL_TIME'),
    filter: {
      workspaceIds: get('workspaces')?.split(',').filter(Boolean),
      programType: getAll('type', programTypes).at(0),
      ...days,
    },
  };
}

export type Choices = ReturnType<typeof readChoices>;

export function exportPath(masterId: string, { view, step, filter }: Choices) {
  const { workspaceIds, ...rest } = filter;
  const search = stringifySearch({ view, step, workspaceIds: workspaceIds?.join(), ...rest });
  return `/files/organizations/${masterId}/voc-analytics${search}`;
}
