import { computedKey, paginate, type Context, type PageArgs } from '@parley/kit';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { changedFields } from '../content/changed-fields';
import { contentOf } from '../content/stored-content';
import { previousOf } from './load-version';
import { versions, type VersionRow } from './version.table';

/** Latest first. */
export const listPublished = (ctx: Context, programId: string, page: PageArgs, where?: SQL) =>
  paginate(ctx, page, {
    table: versions,
    where: and(eq(versions.programId, programId), eq(versions.state, 'PUBLISHED'), where),
    orderBy: [computedKey('number', sql`${versions.number}`)],
    direction: 'DESCENDING',
  });

export const listChangelog = (ctx: Context, programId: string, page: PageArgs) =>
  listPublished(ctx, programId, page, eq(versions.isInChangelog, true));

export async function changesIn(ctx: Context, version: VersionRow) {
  const previous = await previousOf(ctx, version.id);
  return previous ? changedFields(contentOf(ctx, previous), contentOf(ctx, version)) : [];
}
