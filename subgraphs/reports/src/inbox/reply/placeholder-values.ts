import { loader, viewerId, type Context } from '@parley/kit';
import type { Placeholder } from '@parley/schema';
import { organizationFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import { authorNameOf } from '../../import/origin';
import { noteReading } from '../../reading/note-reading';
import { loadUser } from '../../report/load-user';
import { programOf } from '../../report/program-terms';
import type { ReportRow } from '../../report/report.table';

const loadOrganization = loader(({ db }, ids) =>
  db.select().from(organizationFacts).where(inArray(organizationFacts.id, ids)),
);

export async function placeholderValuesOf(
  ctx: Context,
  report: ReportRow,
): Promise<Record<Placeholder, string>> {
  const [author, viewer, program, organization] = await Promise.all([
    authorNameOf(ctx, report),
    loadUser(ctx, viewerId(ctx)),
    programOf(ctx, report),
    loadOrganization(ctx, report.organizationId),
    noteReading(ctx, report.id),
  ]);
  return {
    researcher: author ?? '',
    title: report.title,
    number: String(report.number ?? ''),
    target: report.scopeUrl,
    program: program.name,
    organization: organization?.name ?? '',
    me: viewer?.username ?? '',
  };
}
