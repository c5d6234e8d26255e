import {
  lacksPaymentInformation,
  programRole,
  researcherStanding,
  viewerId,
  type Context,
} from '@parley/kit';
import { collaboratorsOf } from '../collaborator/shares';
import { intakeOf } from '../intake/intake';
import { subjectsInMediation } from '../mediation/load-mediations';
import { ratingsOf } from '../rating/rating.policy';
import { watchersOf } from '../watcher/team';
import { loadUser } from './load-user';
import { programOf, versionOf } from './program-terms';
import { sideOf } from './report-side';
import type { ReportRow } from './report.table';

/** All that decides what the viewer may do to a report. A list of any length costs the same. */
export async function situationOf(ctx: Context, report: ReportRow) {
  const [side, role] = await Promise.all([sideOf(ctx, report), programRole(ctx, report.programId)]);
  const [standing, watchers, program, version, collaborators, ratings, inMediation, hasLostAuthor] =
    await Promise.all([
      role ? null : researcherStanding(ctx, report.programId),
      role ? watchersOf(ctx, report) : [],
      programOf(ctx, report),
      versionOf(ctx, report),
      collaboratorsOf(ctx, report.id),
      ratingsOf(ctx, report.id),
      subjectsInMediation(ctx, report.id),
      report.status === 'CLOSED' && lacksAuthor(ctx, report),
    ]);
  const [isUnknownPayee, intake] =
    report.status === 'DRAFT'
      ? await Promise.all([lacksPaymentInformation(ctx, program.type), intakeOf(ctx, program.id)])
      : [false, null];
  return {
    viewer: {
      id: viewerId(ctx),
      side,
      role,
      standing,
      intake,
      lacksPaymentInformation: isUnknownPayee,
    },
    report,
    program,
    version,
    allowsCollaboration: version?.allowsCollaboration ?? false,
    watchers,
    collaborators,
    ratings,
    inMediation,
    hasLostAuthor,
  };
}

const lacksAuthor = async (ctx: Context, { authorId }: ReportRow) =>
  !authorId || (await loadUser(ctx, authorId))?.isDeleted !== false;

export type Situation = Awaited<ReturnType<typeof situationOf>>;
