// These check nobody's rights.

import { listLoader, only, type Context } from '@parley/kit';
import { and, desc, eq, inArray, isNotNull, lt, ne, or, isNull } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { programs } from '../program/program.table';
import { versions } from './version.table';

/** Joins a program to its current version. */
export const isCurrentVersion = and(
  eq(versions.programId, programs.id),
  eq(versions.isCurrent, true),
);

export const isUpdate = and(eq(versions.isCurrent, false), ne(versions.state, 'PUBLISHED'));

const byProgram = ({ programId }: { programId: string }) => programId;

const loadCurrent = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(versions)
      .where(and(inArray(versions.programId, ids), eq(versions.isCurrent, true))),
  byProgram,
);

const loadUpdates = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(versions)
      .where(and(inArray(versions.programId, ids), isUpdate)),
  byProgram,
);

export const currentVersionOf = async (ctx: Context, programId: string) =>
  only(await loadCurrent(ctx, programId));

export const updateOf = async (ctx: Context, programId: string) =>
  (await loadUpdates(ctx, programId))[0] ?? null;

export async function lastPublishedOf({ db }: Context, programId: string) {
  const published = await db
    .select()
    .from(versions)
    .where(and(eq(versions.programId, programId), isNotNull(versions.number)))
    .orderBy(desc(versions.number))
    .limit(1);
  return published.at(0);
}

const successors = alias(versions, 'successors');

const loadPrevious = listLoader(
  ({ db }, ids) =>
    db
      .selectDistinctOn([successors.id], { successorId: successors.id, version: versions })
      .from(successors)
      .innerJoin(
        versions,
        and(eq(versions.programId, successors.programId), isNotNull(versions.number)),
      )
      .where(
        and(
          inArray(successors.id, ids),
          or(isNull(successors.number), lt(versions.number, successors.number)),
        ),
      )
      .orderBy(successors.id, desc(versions.number)),
  ({ successorId }) => successorId,
);

/** The published version that this one replaced, or would replace. */
export const previousOf = async (ctx: Context, versionId: string) =>
  (await loadPrevious(ctx, versionId))[0]?.version ?? null;
