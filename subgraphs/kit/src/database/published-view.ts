import { sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { PgDialect, QueryBuilder, type PgView } from 'drizzle-orm/pg-core';
import type { TypedQueryBuilder } from 'drizzle-orm/query-builders/query-builder';

export interface PublishedView {
  /** The `create view` statement. */
  definition: string;
}

const casing = 'snake_case';

/** Defines a view that `@parley/schema/views` declares. The query's rows must have its type. */
export function publish<View extends PgView>(
  view: View,
  select: (query: QueryBuilder) => TypedQueryBuilder<object, View['$inferSelect'][]>,
): PublishedView {
  const query = select(new QueryBuilder({ casing }));
  const columns = Object.keys(query._.selectedFields).map((key) =>
    sql.identifier(toSnakeCase(key)),
  );
  const statement = sql`create view ${view} ${columns} as ${query.getSQL()}`;
  return { definition: new PgDialect({ casing }).sqlToQuery(statement.inlineParams()).sql };
}

/** A column with the same text in every row. */
export const constant = <const Value extends string>(value: Value): SQL<Value> =>
  sql<Value>`${value}::text`;
