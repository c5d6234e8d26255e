import {
  badInput,
  check,
  planOf,
  Refusal,
  requireOfferedCurrency,
  type Context,
} from '@parley/kit';
import {
  blankContent,
  findGaps,
  foreignFields,
  programContentRules,
  type ContentField,
  type FieldError,
  type PlanFeature,
  type ProgramContent,
} from '@parley/schema';
import { findGroupFlaw, groupsAmong } from '../audience/groups';
import { checkTemplateChoice } from '../checklist-template/check-choice';
import { checkFiles } from '../file/check-files';
import { offersMissions } from '../invitation/mission';
import { assetOf } from '../program/asset-facts';
import type { ProgramRow } from '../program/program.table';
import { lastPublishedOf } from '../version/load-version';
import { changedFields } from './changed-fields';
import { contentOf } from './stored-content';

/** A field that is left out stays as it is. */
export type ContentChanges = Partial<Record<ContentField, unknown>>;

type Place = Pick<
  ProgramRow,
  'organizationId' | 'assetId' | 'type' | 'approvedAt' | 'startedAt'
> & { id?: string };

function refuseAny(errors: FieldError[]) {
  if (errors.length > 0) throw badInput(...errors);
}

/** Applies changes to content, and refuses what not even a draft may hold. */
export async function checkDraft(
  ctx: Context,
  program: Place,
  before: ProgramContent,
  changes: ContentChanges,
) {
  const asset = await assetOf(ctx, program.assetId);
  if (!asset) throw new Refusal('ASSET_DELETED');
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const content = check(programContentRules(asset.type), {
    ...before,
    ...Object.fromEntries(given),
  });

  const filled = changedFields(blankContent(content.currency), content);
  const foreign = filled.filter((field) => foreignFields[program.type].includes(field));
  refuseAny(foreign.map((path) => ({ path, code: 'NOT_FOR_THIS_TYPE' })));
  if (content.currency !== before.currency) {
    requireOfferedCurrency(ctx, content.currency);
    await requireFreeCurrency(ctx, program);
  }

  await checkFiles(ctx, program.id, before, content);
  await checkTemplateChoice(ctx, program.startedAt !== null, before, content);

  // A group that has been deleted since it was chosen is dropped without a word.
  const groups = await groupsAmong(ctx, program.organizationId, content.groupIds);
  const exists = (groupId: string) => groups.some(({ id }) => id === groupId);
  if (content.groupIds.some((id) => !exists(id) && !before.groupIds.includes(id))) {
    throw badInput({ path: 'groupIds', code: 'INVALID' });
  }
  return { ...content, groupIds: content.groupIds.filter(exists) };
}

/** A mission's amount is stated in its program's currency. */
async function requireFreeCurrency(ctx: Context, { id, approvedAt }: Place) {
  if (approvedAt) throw badInput({ path: 'currency', code: 'FIXED_ON_APPROVAL' });
  if (id && (await offersMissions(ctx, id))) {
    throw badInput({ path: 'currency', code: 'FIXED_BY_MISSIONS' });
  }
}

/** Refuses content that researchers could not be shown, with an error for each field that is why. */
export async function requireComplete(ctx: Context, program: ProgramRow, content: ProgramContent) {
  const groups = await groupsAmong(ctx, program.organizationId, content.groupIds);
  const groupFlaw = await findGroupFlaw(ctx, program.type, groups);
  const { monitoringPerimeters = [] } = (await assetOf(ctx, program.assetId)) ?? {};
  const lacksPerimeters = content.monitoring !== 'NONE' && monitoringPerimeters.length === 0;

  refuseAny([
    ...findGaps(program.type, { ...content, groupIds: groups.map(({ id }) => id) }),
    ...(groupFlaw ? [{ path: 'groupIds', ...groupFlaw }] : []),
    ...(lacksPerimeters ? [{ path: 'monitoring', code: 'NEEDS_PERIMETERS' as const }] : []),
    ...(await findBeyondPlan(ctx, program, content)),
  ]);
}

const paidFields: [ContentField, PlanFeature, (content: ProgramContent) => boolean][] = [
  ['terms', 'CUSTOM_TERMS', ({ terms }) => terms !== null],
  ['vdpPolicy', 'CUSTOM_VDP_POLICY', ({ vdpPolicy }) => vdpPolicy !== ''],
  ['monitoring', 'HYPERION', ({ monitoring }) => monitoring === 'HYPERION'],
];

/** A downgrade deletes nothing, so what is already published can stay as it is. */
async function findBeyondPlan(ctx: Context, program: ProgramRow, content: ProgramContent) {
  const features = (await planOf(ctx, program.organizationId))?.features ?? [];
  const published = await lastPublishedOf(ctx, program.id);
  const changed = changedFields(
    published ? contentOf(ctx, published) : blankContent(content.currency),
    content,
  );
  return paidFields
    .filter(
      ([field, feature, isUsed]) =>
        changed.includes(field) && isUsed(content) && !features.includes(feature),
    )
    .map(([path]): FieldError => ({ path, code: 'NOT_IN_PLAN' }));
}
