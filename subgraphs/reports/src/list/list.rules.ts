import { sortDirections } from '@parley/kit';
import {
  acceptances,
  assetTypes,
  currencies,
  limits,
  listOf,
  moment,
  programTypes,
  reportGroups,
  reportStatuses,
  severities,
  text,
  type Rules,
} from '@parley/schema';
import * as z from 'zod/mini';

const id = text(100);
const anyOf = <Value>(value: Rules<Value>) => z.nullish(listOf(value, { max: limits.pageSize }));
const flag = z.nullish(z.union([z.boolean(), z.stringbool()]));

export const listFilters = {
  programIds: anyOf(id),
  programTypes: anyOf(z.enum(programTypes)),
  assetTypes: anyOf(z.enum(assetTypes)),
  statuses: anyOf(z.enum(reportStatuses)),
  acceptances: anyOf(z.enum(acceptances)),
  severities: anyOf(z.enum(severities)),
  vulnerabilityTypes: anyOf(id),
  authorIds: anyOf(id),
  assigneeIds: anyOf(id),
  labelIds: anyOf(id),
};

/** A flag or a moment may be text, as it is in the address of an export. */
export const filterRules = z.object({
  search: z.nullish(text(limits.titleCharacters)),
  group: z.nullish(z.enum(reportGroups)),
  organizationId: z.nullish(id),
  programId: z.nullish(id),
  ...listFilters,
  currency: z.nullish(z.enum(currencies)),
  hasSeverity: flag,
  isMeasured: flag,
  isOwn: flag,
  isAssigned: flag,
  isAssignedToViewer: flag,
  isWatched: flag,
  needsInformation: flag,
  isOverdue: flag,
  isDueSoon: flag,
  isBlocked: flag,
  hasDeferredReward: flag,
  submittedSince: z.nullish(moment),
  submittedBefore: z.nullish(moment),
  canBeOriginalOf: z.nullish(id),
});
export type Filter = z.infer<typeof filterRules>;

export const sortFields = [
  'SUBMITTED_AT',
  'UPDATED_AT',
  'RELEVANCE',
  'SEVERITY',
  'STATUS',
  'TITLE',
  'NUMBER',
  'DUE_AT',
] as const;

export const sortRules = z.object({
  sort: z.optional(z.enum(sortFields)),
  direction: z.optional(z.enum(sortDirections)),
});

export interface Sort {
  field?: (typeof sortFields)[number] | undefined;
  direction?: (typeof sortDirections)[number] | undefined;
}
