import type { Context } from '@parley/kit';
import { limits, type MediationSubject, type PrintedBlock, type PrintedSpan } from '@parley/schema';
import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import type { AttachmentRow } from '../attachment/attachment.table';
import { attachmentsOf, attachmentsOfComment } from '../attachment/list-attachments';
import { comments, type CommentRow } from '../comment/comment.table';
import { scoreCvss } from '../cvss/score-cvss';
import { mediations } from '../mediation/mediation.table';
import { timelineEntries, type TimelineEntryRow } from '../timeline/timeline.table';
import { printedEntryTypes } from './printed-entries';
import { withImages } from './report-body';
import type { Wording } from './wording';

interface Row {
  entry: TimelineEntryRow;
  comment: CommentRow | null;
  subject: MediationSubject | null;
  /** What was said with a step, as plain text. */
  remark: string | null;
}

/** A conversation past its limits is cut and not refused, or one side could bar every export. */
export async function conversation(
  ctx: Context,
  say: Wording,
  reportId: string,
): Promise<PrintedBlock[]> {
  const isPrinted = and(
    eq(timelineEntries.reportId, reportId),
    inArray(timelineEntries.type, printedEntryTypes),
  );
  const { type, reason, commentId, mediationId } = timelineEntries;
  const remark = sql<string | null>`case ${type}
    when 'MEDIATION_REQUESTED' then ${mediations.context}
    when 'MEDIATION_RESOLVED' then ${mediations.outcome}
    else ${reason} end`;
  const text = sql`coalesce(${comments.body}, ${remark}, '')`;
  const sizes = ctx.db
    .select({
      id: timelineEntries.id,
      soFar: sql`sum(length(${text})) over (order by ${timelineEntries.position})`.as('so_far'),
    })
    .from(timelineEntries)
    .leftJoin(comments, eq(comments.id, commentId))
    .leftJoin(mediations, eq(mediations.id, mediationId))
    .where(isPrinted)
    .as('sizes');
  const rows = await ctx.db
    .select({ entry: timelineEntries, comment: comments, subject: mediations.subject, remark })
    .from(timelineEntries)
    .innerJoin(sizes, eq(sizes.id, timelineEntries.id))
    .leftJoin(comments, eq(comments.id, commentId))
    .leftJoin(mediations, eq(mediations.id, mediationId))
    .where(lte(sizes.soFar, limits.pdfConversationCharacters))
    .orderBy(timelineEntries.position)
    .limit(limits.pdfEntries);

  const files = await attachmentsOf(ctx, reportId);
  const blocks = await Promise.all(rows.map((row) => entryBlock(ctx, say, row, files)));
  const leftOut = (await ctx.db.$count(timelineEntries, isPrinted)) - rows.length;
  if (leftOut > 0) {
    blocks.push({
      type: 'paragraph',
      text: [{ text: say.entriesLeftOut(leftOut), look: 'muted' }],
    });
  }
  return [{ type: 'heading', text: say.conversation }, ...blocks];
}

async function entryBlock(
  ctx: Context,
  say: Wording,
  row: Row,
  reportFiles: AttachmentRow[],
): Promise<PrintedBlock> {
  const { entry, comment, remark } = row;
  const [actor, files] = await Promise.all([
    entry.actorId ? say.nameOf(entry.actorId) : 'Parley',
    comment ? attachmentsOfComment(ctx, comment.id) : [],
  ]);
  const deeds: Partial<Record<string, string>> = say.entries;
  const detail = comment?.editedAt ? say.edited : detailOf(say, row);
  const text: PrintedSpan[] = [{ text: actor, look: 'strong' }, { text: ` ${deeds[entry.type]}` }];
  if (detail) text.push({ text: ` · ${detail}`, look: 'muted' });

  return {
    type: 'entry',
    text,
    date: say.time(entry.createdAt),
    body: comment ? withImages(comment.body, [...reportFiles, ...files]) : undefined,
    remark: remark ?? undefined,
    footnote:
      files.length > 0 ? say.attached + files.map(({ name }) => name).join(', ') : undefined,
  };
}

function detailOf(say: Wording, { entry, subject }: Row) {
  const { acceptance, amount, currency, cvssVector, previousCvssVector } = entry;
  if (subject) return say.subjects[subject];
  if (acceptance) return say.verdicts[acceptance];
  if (amount !== null && currency) return say.money(amount, currency);
  return [previousCvssVector, cvssVector]
    .flatMap((vector) => (vector ? say.score(scoreCvss(vector).score) : []))
    .join(' → ');
}
