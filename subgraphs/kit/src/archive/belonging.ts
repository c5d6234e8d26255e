import { programFacts } from '@parley/schema/views';
import { Column, eq, inArray, is, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Context } from '../context';

type Condition = (ctx: Context, subjectId: string) => SQL | undefined;

/** The column that holds the subject's id, or a condition. The viewer is whoever asked. */
export type Belonging = Column | Condition;

export const conditionOf = (belonging: Belonging, ctx: Context, subjectId: string) =>
  is(belonging, Column) ? eq(belonging, subjectId) : belonging(ctx, subjectId);

/** For rows that belong where their parent does. It gives a function of the column that names it. */
export const childrenOf =
  (parent: PgTable & { id: PgColumn }, belonging: Belonging) =>
  (column: Column): Condition =>
  (ctx, subjectId) => {
    const parents = ctx.db.select({ id: parent.id }).from(parent);
    return inArray(column, parents.where(conditionOf(belonging, ctx, subjectId)));
  };

export const ofItsPrograms =
  (column: Column): Condition =>
  ({ db }, subjectId) => {
    const { id, organizationId } = programFacts;
    return inArray(
      column,
      db.select({ id }).from(programFacts).where(eq(organizationId, subjectId)),
    );
  };
