import { defineConsumer, loader, Refusal, viewerId, type Context } from '@parley/kit';
import { researcherFacts, userFacts } from '@parley/schema/views';
import { and, eq, inArray } from 'drizzle-orm';
import { collaborators } from '../collaborator/collaborator.table';
import { collaboratorsOf } from '../collaborator/shares';
import { reports } from '../report/report.table';
import { lockReport } from '../report/report.policy';
import { disclosureVersions as versions, type VersionRow } from './disclosure.table';

export interface Credit {
  name: string;
  /** Whether `name` is the username of a public profile. */
  hasProfile: boolean;
}

const loadResearcher = loader(({ db }, ids) =>
  db
    .select({
      id: userFacts.id,
      username: userFacts.username,
      isActive: researcherFacts.isActive,
      hasPublicProfile: researcherFacts.hasPublicProfile,
    })
    .from(userFacts)
    .innerJoin(researcherFacts, eq(researcherFacts.id, userFacts.id))
    .where(and(inArray(userFacts.id, ids), eq(userFacts.isDeleted, false))),
);

async function creditTo(ctx: Context, userId: string, chosenName?: string | null) {
  const user = await loadResearcher(ctx, userId);
  if (!user) return [];
  if (chosenName) return { name: chosenName, hasProfile: false };
  return { name: user.username, hasProfile: user.isActive && user.hasPublicProfile };
}

export async function askingForCredit(ctx: Context, reportId: string) {
  return (await collaboratorsOf(ctx, reportId))
    .filter(({ status, wantsCredit }) => status === 'ACCEPTED' && wantsCredit)
    .map(({ userId }) => userId);
}

/** The author, then the collaborators. After the agreement, a name can go and none can come. */
export async function creditsOf(ctx: Context, version: VersionRow): Promise<Credit[]> {
  const { reportId, creditedAuthorId, creditName, creditedCollaboratorIds: agreed } = version;
  const asking = version.creditsCollaborators ? await askingForCredit(ctx, reportId) : [];
  const credits = await Promise.all([
    creditedAuthorId ? creditTo(ctx, creditedAuthorId, creditName) : [],
    ...asking.filter((id) => agreed?.includes(id) ?? true).map((id) => creditTo(ctx, id)),
  ]);
  return credits.flat();
}

/** Nobody else can give a collaborator's name to the public, or keep it there. */
export function setCollaboratorCredit(ctx: Context, reportId: string, wantsCredit: boolean) {
  return ctx.transaction(async () => {
    const report = await lockReport(ctx, reportId);
    const changed = await ctx.db
      .update(collaborators)
      .set({ wantsCredit })
      .where(and(eq(collaborators.reportId, reportId), eq(collaborators.userId, viewerId(ctx))))
      .returning({ id: collaborators.id });
    if (changed.length === 0) throw new Refusal('FORBIDDEN');
    return report;
  });
}

/** What was agreed stays, without their name. What had no answer can no longer get one. */
export const eraseCredits = defineConsumer(
  'reports.eraseCredits',
  ['account-deleted'],
  (ctx, { subjectId: userId }) =>
    ctx.transaction(async () => {
      const written = ctx.db
        .select({ id: reports.id })
        .from(reports)
        .where(eq(reports.authorId, userId));
      await ctx.db
        .update(versions)
        .set({ status: 'LAPSED' })
        .where(and(inArray(versions.reportId, written), eq(versions.status, 'PROPOSED')));
      await ctx.db
        .update(versions)
        .set({ credit: 'ANONYMOUS', creditName: null, creditedAuthorId: null })
        .where(eq(versions.creditedAuthorId, userId));
    }),
);
