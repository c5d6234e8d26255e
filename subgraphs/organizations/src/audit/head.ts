// A head is written after the entries that it vouches for have committed. So it can be behind its
// log, as after a crash, but is never ahead of it unless entries were removed.

import { defineJob, type Services } from '@parley/kit';
import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { auditEntries } from './audit.table';
import { emptyHead, headSignatureOf, linkOf, lostLink, type Head } from './chain';
import { auditLock, isCreationRecorded } from './progress';

/** All that reading and checking the logs takes. */
export type LogStorage = Pick<Services, 'db' | 'files' | 'vault'>;

const signedHead = z.object({ position: z.int(), link: z.string(), signature: z.string() });

function parseHead(text: string) {
  try {
    return signedHead.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export async function readHead({ files, vault }: LogStorage, organizationId: string) {
  const text = await files.auditHeads.read(organizationId);
  if (text === undefined) return 'missing';
  const head = parseHead(text);
  return head && head.signature === headSignatureOf(vault, organizationId, head) ? head : 'forged';
}

async function writeHead({ files, vault }: LogStorage, organizationId: string, head: Head) {
  const { position, link } = head;
  const signature = headSignatureOf(vault, organizationId, head);
  await files.auditHeads.write(organizationId, JSON.stringify({ position, link, signature }));
}

export async function lastEntry({ db }: LogStorage, organizationId: string) {
  const [entry] = await db
    .select()
    .from(auditEntries)
    .where(eq(auditEntries.organizationId, organizationId))
    .orderBy(desc(auditEntries.position))
    .limit(1);
  return entry;
}

/** What the next entry follows. If the last ones were removed, the gap stays for all to see. */
export async function endOfLog(storage: LogStorage, organizationId: string): Promise<Head> {
  const head = await readHead(storage, organizationId);
  const last = await lastEntry(storage, organizationId);
  if (typeof head === 'object') return last && last.position > head.position ? last : head;

  const isNew = head === 'missing' && !last && !(await isCreationRecorded(storage, organizationId));
  const start = isNew ? emptyHead : { position: last?.position ?? 0, link: lostLink };
  await writeHead(storage, organizationId, start);
  return start;
}

/** Moves a head only forwards, and only to an entry of Parley's own. */
export const advanceHead = defineJob(
  'organizations.advanceAuditHead',
  z.object({ organizationId: z.string() }),
  (ctx, { organizationId }) =>
    ctx.transaction(async () => {
      await ctx.lock(auditLock);
      const head = await readHead(ctx, organizationId);
      const last = await lastEntry(ctx, organizationId);
      if (typeof head !== 'object' || !last || last.position <= head.position) return;
      if (last.link === linkOf(ctx.vault, last)) await writeHead(ctx, organizationId, last);
    }),
);
