import { found, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { barTo, isEntitledTo, type Bar } from '../report/judge';
import { lockReport, refuseIf } from '../report/report.policy';
import { situationOf, type Situation } from '../report/situation';
import { disclosureVersions } from './disclosure.table';
import { versionsOf, type Version } from './versions';

export const versionActions = ['AGREE', 'DECLINE', 'WITHDRAW', 'TAKE_DOWN'] as const;
type VersionAction = (typeof versionActions)[number];

const forbidden: Bar = { code: 'FORBIDDEN' };
const outdated: Bar = { code: 'DISCLOSURE_OUTDATED' };

/** Publishing takes both sides, and a report that allows it. Stopping it takes one, at any time. */
export function barToVersion(action: VersionAction, version: Version, situation: Situation) {
  const { state } = version;
  const { side } = situation.viewer;
  // An admin speaks for neither side, but answers for what the installation publishes.
  const isHost = action === 'TAKE_DOWN' && side === 'ADMIN';
  if (!isHost && !isEntitledTo('DISCLOSE', situation)) return forbidden;

  if (action === 'TAKE_DOWN') return state === 'PUBLIC' ? undefined : outdated;
  if (action === 'WITHDRAW' && state === 'SCHEDULED') return undefined;
  if (state !== 'PROPOSED') return outdated;

  const isOwn = version.side === side;
  if (action === 'WITHDRAW') return isOwn ? undefined : forbidden;
  if (isOwn) return forbidden;
  return action === 'AGREE' ? barTo('DISCLOSE', situation) : undefined;
}

/** Runs `work` with the version's report locked, if the viewer may take the action now. */
export function actOnVersion(
  ctx: Context,
  id: string,
  action: VersionAction,
  work: (version: Version) => Promise<unknown>,
) {
  return ctx.transaction(async () => {
    const { reportId } = found(
      await ctx.db
        .select({ reportId: disclosureVersions.reportId })
        .from(disclosureVersions)
        .where(eq(disclosureVersions.id, id)),
    );
    const situation = await situationOf(ctx, await lockReport(ctx, reportId));
    const version = await requireVersion(ctx, { id, reportId });
    refuseIf(barToVersion(action, version, situation));
    await work(version);
    return requireVersion(ctx, version);
  });
}

export const requireVersion = async (ctx: Context, key: Pick<Version, 'id' | 'reportId'>) =>
  found((await versionsOf(ctx, key.reportId)).filter(({ id }) => id === key.id));
