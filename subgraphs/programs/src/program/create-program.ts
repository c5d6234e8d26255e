import { emit, only, requirePlanFeature, type Context } from '@parley/kit';
import { blankContent, type ProgramContent, type ProgramType } from '@parley/schema';
import { organizationFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { checkDraft, type ContentChanges } from '../content/check-content';
import { contentOf } from '../content/stored-content';
import { copyRoles } from '../team/follow-changes';
import { currentVersionOf } from '../version/load-version';
import { insertDraft, makeCurrent } from '../version/save-version';
import { claimAsset } from './asset-facts';
import { about, actOnProgram } from './change-program';
import { programs } from './program.table';

interface NewProgram {
  assetId: string;
  type: ProgramType;
  content?: ContentChanges | null;
}

export function createProgram(ctx: Context, input: NewProgram, original?: ProgramContent) {
  const { assetId, type } = input;
  return ctx.transaction(async () => {
    const { organizationId } = await claimAsset(ctx, assetId);
    await requirePlanFeature(ctx, organizationId, type);

    const organization = only(
      await ctx.db.select().from(organizationFacts).where(eq(organizationFacts.id, organizationId)),
    );
    const start = original ?? blankContent(organization.currency);
    const place = { organizationId, assetId, type };
    const content = await checkDraft(
      ctx,
      { ...place, approvedAt: null, startedAt: null },
      start,
      input.content ?? {},
    );

    const { name, currency } = content;
    const now = ctx.clock.now();
    const program = only(
      await ctx.db
        .insert(programs)
        .values({ ...place, name, currency, state: 'DRAFT', createdAt: now, stateChangedAt: now })
        .returning(),
    );
    await makeCurrent(ctx, await insertDraft(ctx, program.id, content));
    await emit(ctx, { type: 'program-created', ...about(program) });
    return program;
  });
}

/** Makes a draft with the same content and roles, on the same asset. */
export function duplicateProgram(ctx: Context, id: string) {
  return actOnProgram(ctx, id, 'DUPLICATE', async ({ assetId, type }) => {
    const content = contentOf(ctx, await currentVersionOf(ctx, id));
    const copy = await createProgram(ctx, { assetId, type }, content);
    await copyRoles(ctx, id, copy.id);
    return copy;
  });
}
