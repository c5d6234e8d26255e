import {
  acceptances,
  assetTypes,
  currencies,
  programTypes,
  reportGroupsOf,
  reportStatuses,
  severities,
} from '@parley/schema';
import { directionOf, type ListState } from '../lists/use-list';
import type { Viewer } from '../session/viewer';
import type { ReportFilter, ReportSort } from '../api/schema.gen';

/** What a page's list keeps to, whatever its filters. */
export interface Scope {
  organizationId?: string;
  programId?: string;
}

export const valuesIn = (list: ListState, name: string) => list.get(name)?.split(',') ?? [];

export function momentIn(list: ListState, name: string) {
  const moment = new Date(list.get(name) ?? '');
  return Number.isNaN(moment.getTime()) ? undefined : moment;
}

/** The API's filter for the parameters in the address. */
export function filterOf(list: ListState, viewer: Viewer) {
  const flag = (name: string) => list.getAll(name, ['yes', 'no']).map((one) => one === 'yes')[0];
  const assignees = valuesIn(list, 'assignee');

  return {
    search: list.search,
    group: list.getAll('group', reportGroupsOf(viewer.kind))[0],
    programIds: valuesIn(list, 'program'),
    severities: list.getAll('severity', severities),
    statuses: list.getAll('status', reportStatuses),
    acceptances: list.getAll('verdict', acceptances),
    vulnerabilityTypes: valuesIn(list, 'type'),
    authorIds: valuesIn(list, 'author'),
    programTypes: list.getAll('programType', programTypes),
    assetTypes: list.getAll('assetType', assetTypes),
    ...(assignees.includes('nobody')
      ? { isAssigned: false }
      : { assigneeIds: assignees.map((id) => (id === 'me' ? viewer.id : id)) }),
    labelIds: valuesIn(list, 'label'),
    needsInformation: flag('information'),
    isOverdue: list.get('due') === 'overdue' || undefined,
    isDueSoon: list.get('due') === 'soon' || undefined,
    isOwn: flag('own'),
    isWatched: flag('watched'),
    isBlocked: flag('blocked'),
    hasDeferredReward: flag('deferred'),
    submittedSince: momentIn(list, 'since')?.toISOString(),
    submittedBefore: momentIn(list, 'before')?.toISOString(),
    currency: list.getAll('currency', currencies)[0],
    hasSeverity: list.get('rated') === 'no' ? false : undefined,
    isMeasured: list.get('measured') === 'yes' || undefined,
  } satisfies ReportFilter;
}

const sortKeys = ['date', 'activity', 'due', 'severity', 'status', 'name', 'number'] as const;
export type SortKey = (typeof sortKeys)[number];

const sortFields: Record<SortKey, ReportSort['field']> = {
  date: 'SUBMITTED_AT',
  activity: 'UPDATED_AT',
  due: 'DUE_AT',
  severity: 'SEVERITY',
  status: 'STATUS',
  name: 'TITLE',
  number: 'NUMBER',
};

/** The API's sort, and the table's props for it. Until one is chosen, a search goes by relevance. */
export function sortOf(list: ListState) {
  const sorting = list.sorting(sortKeys, { key: 'date', direction: 'descending' });
  if (list.search && !list.get('sort')) return { sorting: { ...sorting, sort: undefined } };

  const sort: ReportSort = {
    field: sortFields[sorting.sort.key],
    direction: directionOf(sorting.sort),
  };
  return { sort, sorting };
}
