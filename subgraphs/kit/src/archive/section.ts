import {
  archiveCursor,
  type ArchiveCursor,
  type ArchivePage,
  type ArchiveScope,
  type ArchiveSubject,
} from '@parley/schema';
import { and, getTableColumns, sql } from 'drizzle-orm';
import { getTableConfig, type PgTable } from 'drizzle-orm/pg-core';
import type { Context } from '../context';
import { archivedFile, type FileSource } from './archived-file';
import { conditionOf, type Belonging } from './belonging';

/** One file of records in an archive, and the way to read it page by page. */
export interface Section {
  name: string;
  table: PgTable;
  scopes: string[];
  fields: string[];
  read: (ctx: Context, subject: ArchiveSubject, after: ArchiveCursor) => Promise<ArchivePage>;
}

type Words<Line> = Line extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Line;
type Strangers<Line, Row> = Exclude<Words<Line>, keyof Row>;

interface Definition<Row, Line extends string> {
  /** The archives that have it, each with the rows that it takes. */
  of: Partial<Record<ArchiveScope, Belonging>>;
  /** The columns that are copied, as lines of names. Nothing else of a row ever is. */
  fields: Line[] & ([Strangers<Line, Row>] extends [never] ? unknown : Strangers<Line, Row>);
  /** Fields that are worked out, or named otherwise than their column. */
  derived?: Record<string, (row: Row, ctx: Context) => unknown>;
  /** The file that goes with a row. Its record gives the `path`. */
  file?: (row: Row) => FileSource;
  /** Columns that are unique together within an archive. By default, the primary key. */
  order?: (keyof Row & string)[];
  /** Whether a row can run to megabytes, so that fewer are read at once. */
  isBulky?: true;
}

export function section<Table extends PgTable, const Line extends string = never>(
  name: `${string}.json` | `${string}.jsonl`,
  table: Table,
  definition: Definition<Table['$inferSelect'], Line>,
): Section;
export function section(
  name: string,
  table: PgTable,
  { of, derived = {}, file, order, isBulky, ...definition }: Definition<Row, string>,
): Section {
  const copied = definition.fields.flatMap((line) => line.split(' '));
  const pageSize = isBulky ? 25 : 250;

  async function recordOf(ctx: Context, row: Row) {
    const stored = file && archivedFile(name, file(row));
    const workedOut = await Promise.all(
      Object.entries(derived).map(
        async ([field, derive]) => [field, (await derive(row, ctx)) ?? null] as const,
      ),
    );
    const record = Object.fromEntries([
      ...copied.map((field) => [field, row[field]] as const),
      ...workedOut,
    ]);
    return { json: JSON.stringify({ ...record, path: stored?.path }), stored };
  }

  async function read(ctx: Context, { scope, subjectId }: ArchiveSubject, after: ArchiveCursor) {
    const belonging = of[scope];
    const belongs = belonging && conditionOf(belonging, ctx, subjectId);
    if (!belongs) throw new Error(`${name} doesn't say which rows belong in this archive.`);

    const key = order ?? primaryKeyOf(table);
    const columns = key.flatMap((field) => getTableColumns(table)[field] ?? []);
    const isLater = after ? sql`${columns} > ${after}` : undefined;
    const rows: Row[] = await ctx.db
      .select()
      .from(table)
      .where(and(belongs, isLater))
      .orderBy(...columns)
      .limit(pageSize);

    const records = await Promise.all(rows.map((row) => recordOf(ctx, row)));
    const last = rows[pageSize - 1];
    return {
      records: records.map(({ json }) => json),
      files: records.flatMap(({ stored }) => stored ?? []),
      next: last ? archiveCursor.parse(key.map((field) => last[field])) : null,
    };
  }

  const fields = [...copied, ...Object.keys(derived), ...(file ? ['path'] : [])];
  return { name, table, scopes: Object.keys(of), fields, read };
}

type Row = Record<string, unknown>;

function primaryKeyOf(table: PgTable) {
  const { columns, primaryKeys } = getTableConfig(table);
  const key = primaryKeys[0]?.columns ?? columns.filter(({ primary }) => primary);
  return key.map(({ name }) => name);
}
