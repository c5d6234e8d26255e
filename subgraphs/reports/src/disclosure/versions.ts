import { listLoader, only, type Context } from '@parley/kit';
import { and, desc, eq, gt, inArray, or } from 'drizzle-orm';
import { disclosureVersions, versionStatuses, type VersionRow } from './disclosure.table';

/** The clock decides which of three states an agreed version is in. */
export const versionStates = [
  ...versionStatuses.filter((status) => status !== 'AGREED'),
  'SCHEDULED',
  'PUBLIC',
  'REPLACED',
] as const;
export type VersionState = (typeof versionStates)[number];

export type Version = VersionRow & { state: VersionState };

const loadRows = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(disclosureVersions)
      .where(inArray(disclosureVersions.reportId, ids))
      .orderBy(desc(disclosureVersions.number)),
  (version) => version.reportId,
);

/** A report's versions, the latest first. */
export async function versionsOf(ctx: Context, reportId: string): Promise<Version[]> {
  const rows = await loadRows(ctx, reportId);
  const now = ctx.clock.now();
  const hasAppeared = ({ publicFrom }: VersionRow) => publicFrom !== null && publicFrom <= now;
  const lastToAppear = rows.find(hasAppeared);

  function stateOf(row: VersionRow): VersionState {
    if (row.status !== 'AGREED') return row.status;
    if (!hasAppeared(row)) return 'SCHEDULED';
    return row === lastToAppear ? 'PUBLIC' : 'REPLACED';
  }
  return rows.map((row) => ({ ...row, state: stateOf(row) }));
}

export async function changeVersion({ db }: Context, id: string, changes: Partial<VersionRow>) {
  const isVersion = eq(disclosureVersions.id, id);
  return only(await db.update(disclosureVersions).set(changes).where(isVersion).returning());
}

/** Ends those of a report's versions that await an answer or their date. */
export async function endUpcoming(ctx: Context, reportId: string, as: 'LAPSED' | 'SUPERSEDED') {
  const { status, publicFrom } = disclosureVersions;
  await ctx.db
    .update(disclosureVersions)
    .set({ status: as, publicFrom: null })
    .where(
      and(
        eq(disclosureVersions.reportId, reportId),
        or(eq(status, 'PROPOSED'), and(eq(status, 'AGREED'), gt(publicFrom, ctx.clock.now()))),
      ),
    );
}
