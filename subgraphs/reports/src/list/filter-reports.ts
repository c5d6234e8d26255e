import { days, later, programsWith, viewerId, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { assetFacts, programFacts } from '@parley/schema/views';
import {
  and,
  eq,
  exists,
  gte,
  inArray,
  isNotNull,
  lt,
  lte,
  not,
  sql,
  type Column,
  type SQL,
} from 'drizzle-orm';
import { reportLabels } from '../inbox/label/label.table';
import { reports } from '../report/report.table';
import { canBeOriginalOf } from '../review/cite-original';
import { hasAssignee } from '../watcher/team';
import { watchers } from '../watcher/watcher.table';
import { hasDeferredReward, isInGroup } from './groups';
import type { Filter } from './list.rules';

type Optional<Value> = Value | null | undefined;

const given = <Value>(value: Optional<Value>, condition: (value: Value) => SQL | undefined) =>
  value == null ? undefined : condition(value);

const oneOf = (column: Column, values: Optional<string[]>) =>
  values?.length ? inArray(column, values) : undefined;

const whether = (condition: SQL, isWanted: Optional<boolean>) =>
  given(isWanted, () => (isWanted ? condition : not(condition)));

const hasSeverity = sql`(coalesce(${reports.severity}, 'NONE') <> 'NONE')`;

/** Never null, so that its opposite holds for a report with no deadline. */
const isDue = (...when: SQL[]) => sql`(${and(isNotNull(reports.dueAt), ...when)})`;

/** The part of a filter that is about what both sides know of a report. */
export function bySharedFacts(ctx: Context, filter: Filter) {
  const now = ctx.clock.now();
  const soon = later(now, days(limits.dueSoonDays));
  return and(
    given(filter.group, (group) => isInGroup[group]),
    given(filter.organizationId, (id) => eq(reports.organizationId, id)),
    given(filter.programId, (id) => eq(reports.programId, id)),
    oneOf(reports.programId, filter.programIds),
    given(oneOf(programFacts.type, filter.programTypes), (isOfType) => inPrograms(ctx, isOfType)),
    given(filter.currency, (currency) => inPrograms(ctx, eq(programFacts.currency, currency))),
    oneOf(reports.status, filter.statuses),
    oneOf(reports.acceptance, filter.acceptances),
    oneOf(reports.severity, filter.severities),
    whether(hasSeverity, filter.hasSeverity),
    oneOf(reports.vulnerabilityType, filter.vulnerabilityTypes),
    oneOf(reports.authorId, filter.authorIds),
    whether(
      sql`(${reports.authorId} is not null and ${eq(reports.authorId, viewerId(ctx))})`,
      filter.isOwn,
    ),
    whether(eq(reports.isBlocked, true), filter.isBlocked),
    whether(hasDeferredReward, filter.hasDeferredReward),
    whether(isNotNull(reports.informationRequestedAt), filter.needsInformation),
    whether(isDue(lt(reports.dueAt, now)), filter.isOverdue),
    whether(isDue(gte(reports.dueAt, now), lte(reports.dueAt, soon)), filter.isDueSoon),
    given(filter.submittedSince, (moment) => gte(reports.submittedAt, moment)),
    given(filter.submittedBefore, (moment) => lt(reports.submittedAt, moment)),
    given(filter.canBeOriginalOf, (id) => canBeOriginalOf(ctx, id)),
  );
}

/** The rest, which would tell a researcher these facts if it narrowed their list. */
export function byTeamFacts(ctx: Context, filter: Filter) {
  const watching = ctx.db
    .select({ id: watchers.reportId })
    .from(watchers)
    .where(and(eq(watchers.reportId, reports.id), eq(watchers.userId, viewerId(ctx))));

  return and(
    given(oneOf(assetFacts.type, filter.assetTypes), (isOfType) => onAssets(ctx, isOfType)),
    given(oneOf(reports.assigneeId, filter.assigneeIds), (isTheirs) =>
      and(isTheirs, hasAssignee(ctx)),
    ),
    whether(hasAssignee(ctx), filter.isAssigned),
    whether(
      sql`(${reports.assigneeId} is not distinct from ${viewerId(ctx)})`,
      filter.isAssignedToViewer,
    ),
    given(oneOf(reportLabels.labelId, filter.labelIds), (isWanted) => labelled(ctx, isWanted)),
    whether(exists(watching), filter.isWatched),
    whether(inArray(reports.programId, programsWith(ctx, 'metrics:view')), filter.isMeasured),
  );
}

function labelled({ db }: Context, condition: SQL) {
  const ids = db.select({ id: reportLabels.reportId }).from(reportLabels).where(condition);
  return inArray(reports.id, ids);
}

function inPrograms({ db }: Context, condition: SQL) {
  const programs = db.select({ id: programFacts.id }).from(programFacts).where(condition);
  return inArray(reports.programId, programs);
}

function onAssets(ctx: Context, condition: SQL) {
  const assets = ctx.db.select({ id: assetFacts.id }).from(assetFacts).where(condition);
  return inPrograms(ctx, inArray(programFacts.assetId, assets));
}
