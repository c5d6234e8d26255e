// These check nobody's rights.

import { listLoader } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { attachments, type AttachmentKind } from './attachment.table';

const byReport = (kind: AttachmentKind) =>
  listLoader(
    ({ db }, ids) =>
      db
        .select()
        .from(attachments)
        .where(and(inArray(attachments.reportId, ids), eq(attachments.kind, kind)))
        .orderBy(attachments.id),
    ({ reportId }) => reportId,
  );

export const attachmentsOf = byReport('REPORT');
export const videosOf = byReport('VIDEO');

export const attachmentsOfComment = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(attachments)
      .where(inArray(attachments.commentId, ids))
      .orderBy(attachments.id),
  ({ commentId }) => commentId ?? '',
);

export const addressOf = ({ id }: { id: string }) => `/files/attachments/${id}`;
