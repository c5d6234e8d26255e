import type { Context } from '@parley/kit';
import type { Permission } from '@parley/schema';
import {
  programFacts,
  reportCollaborators,
  reportFacts,
  reportFollowers,
  reportHeadlines,
} from '@parley/schema/views';
import { eq, sql } from 'drizzle-orm';
import { idsIn } from '../notification/notice';
import { teamOf as programTeamOf } from '../program-news/recipients';

/** All that news of a report needs, in one statement. A draft may have been deleted since. */
export async function findReport({ db }: Context, reportId: string) {
  const usersIn = (view: typeof reportCollaborators | typeof reportFollowers) =>
    sql<string[]>`array(select ${view.userId} from ${view} where ${eq(view.reportId, reportId)})`;
  const { id, number, programId, authorId, acceptance } = reportFacts;
  const [report] = await db
    .select({
      id,
      number,
      programId,
      authorId,
      acceptance,
      title: reportHeadlines.title,
      programName: programFacts.name,
      collaboratorIds: usersIn(reportCollaborators),
      followerIds: usersIn(reportFollowers),
    })
    .from(reportFacts)
    .innerJoin(reportHeadlines, eq(reportHeadlines.id, id))
    .innerJoin(programFacts, eq(programFacts.id, programId))
    .where(eq(id, reportId));
  return report;
}

export type Report = NonNullable<Awaited<ReturnType<typeof findReport>>>;

export const authorOf = ({ authorId }: Report) => (authorId ? [authorId] : []);

export const researchersOf = (report: Report) => [...authorOf(report), ...report.collaboratorIds];

/** An admin sees every report, and is on no team. */
export const teamOf = async (
  ctx: Context,
  { programId: id }: Report,
  permission: Permission = 'report:watch',
) => idsIn(await programTeamOf(ctx, { id }, permission));

/** Its watchers and its assignee. While it has none, nothing may go unseen, so the whole team. */
export async function followersOf(ctx: Context, report: Report, permission?: Permission) {
  const team = await teamOf(ctx, report, permission);
  const followers = team.filter((id) => report.followerIds.includes(id));
  return followers.length > 0 ? followers : team;
}
