import { found, pictureType, viewerId, type Context } from '@parley/kit';
import { programResearchers } from '@parley/schema/views';
import { and, eq, exists, inArray, or, sql, type SQL } from 'drizzle-orm';
import { isPublicVdp, knownPrograms, ownPrograms } from '../program/program.policy';
import { programs } from '../program/program.table';
import { versions } from '../version/version.table';
import { files } from './file.table';

export const showsFile = or(
  eq(versions.logoId, files.id),
  sql`${files.id} = any(${versions.attachmentIds})`,
);

/** A team sees its uploads and the files of all its versions, and others those of the current one. */
async function locate(ctx: Context, which: SQL | undefined, isForOthers: SQL | undefined) {
  const isForTeam = ctx.identity
    ? and(or(showsFile, eq(programs.id, files.programId)), ownPrograms(ctx))
    : undefined;
  const showings = ctx.db
    .select({ id: versions.id })
    .from(versions)
    .innerJoin(programs, eq(programs.id, versions.programId))
    .where(or(isForTeam, and(showsFile, eq(versions.isCurrent, true), isForOthers)));
  return found(
    await ctx.db
      .select()
      .from(files)
      .where(and(which, exists(showings))),
  );
}

/** Whoever may know a program's name may see its logo. */
export async function locateLogo(ctx: Context, { id }: { id: string }) {
  const isKnown = or(isPublicVdp, ctx.identity ? knownPrograms(ctx) : undefined);
  return {
    ...(await locate(ctx, and(eq(files.id, id), eq(files.kind, 'LOGO')), isKnown)),
    type: pictureType,
  };
}

/** An attachment can name targets, so it is for those who see the scope. */
export function locateAttachment(ctx: Context, { id }: { id: string }) {
  const { programId, userId, standing } = programResearchers;
  const admittedTo = ctx.db
    .select({ programId })
    .from(programResearchers)
    .where(and(eq(userId, viewerId(ctx)), eq(standing, 'ADMITTED')));
  return locate(
    ctx,
    and(eq(files.id, id), eq(files.kind, 'ATTACHMENT')),
    inArray(programs.id, admittedTo),
  );
}
