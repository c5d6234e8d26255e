import type { Vault } from '@parley/kit';
import { userFacts } from '@parley/schema/views';
import { and, eq, sql } from 'drizzle-orm';
import { organizations } from '../organization/organization.table';
import { auditEntries, type AuditEntryRow } from './audit.table';
import { actorDigestOf, emptyHead, erasureOf, linkOf, lostLink, type Head } from './chain';
import { lastEntry, readHead, type LogStorage } from './head';
import { isCreationRecorded } from './progress';

export interface AuditFault {
  kind:
    | 'head-missing'
    | 'head-forged'
    | 'head-lost'
    | 'removed'
    | 'altered'
    | 'replaced'
    | 'actor-altered'
    | 'actor-erased'
    | 'false-deletion';
  /** For a fault of the head, the position at which the log ends. */
  position: number;
  /** The last of several entries that were removed together. */
  through?: number;
}

const pageSize = 1_000;

/** Every organization of which a trace is left, so that removing its own row hides nothing. */
export async function auditedOrganizations({ db, files }: LogStorage) {
  const rows = await db
    .select({ id: organizations.id })
    .from(organizations)
    .union(db.select({ id: auditEntries.organizationId }).from(auditEntries));
  return [...new Set([...rows.map(({ id }) => id), ...(await files.auditHeads.names())])].sort();
}

/** Reports each fault of one log as it finds it, and gives the number of entries that it read. */
export async function verifyLog(
  storage: LogStorage,
  organizationId: string,
  report: (fault: AuditFault) => void,
) {
  // In this order, no write can come between two reads and look like a fault.
  const hasBegun =
    (await lastEntry(storage, organizationId)) ??
    (await isCreationRecorded(storage, organizationId));
  const head = await readHead(storage, organizationId);
  if (head === 'missing' && !hasBegun) return 0;

  let count = 0;
  let previous: Partial<Head> & Pick<Head, 'position'> = emptyHead;
  const reportGapBefore = (position: number) => {
    const [first, through] = [previous.position + 1, position - 1];
    if (first <= through) report({ kind: 'removed', position: first, through });
  };

  for await (const entry of entriesOf(storage, organizationId)) {
    const { position, link, previousLink } = entry;
    count += 1;
    reportGapBefore(position);

    if (link !== linkOf(storage.vault, entry)) {
      report({ kind: 'altered', position });
      // Its link proves nothing, and the next entry is not to blame for that.
      if (position > previous.position) previous = { position };
      continue;
    }

    const isNext = position === previous.position + 1;
    const isOnOtherChain =
      position <= previous.position ||
      (isNext && previous.link !== undefined && previousLink !== previous.link);
    const contradictsHead =
      typeof head === 'object' &&
      head.position === position &&
      ![link, lostLink].includes(head.link);
    if (previousLink === lostLink) report({ kind: 'head-lost', position: position - 1 });
    else if (isOnOtherChain || contradictsHead) report({ kind: 'replaced', position });

    const actorFault = findActorFault(storage.vault, entry);
    if (actorFault) report({ kind: actorFault, position });
    if (await isFalseDeletion(storage, entry)) report({ kind: 'false-deletion', position });
    previous = entry;
  }

  if (typeof head === 'string') report({ kind: `head-${head}`, position: previous.position });
  else {
    reportGapBefore(head.position + 1);
    const isStillLost = head.link === lostLink && head.position >= previous.position;
    if (isStillLost) report({ kind: 'head-lost', position: head.position });
  }
  return count;
}

/** Trusts no constraint: whoever can alter a row can also give it another's position. */
async function* entriesOf({ db }: LogStorage, organizationId: string) {
  const { position, id } = auditEntries;
  let last: AuditEntryRow | undefined;
  do {
    const pastLast = last && sql`(${position}, ${id}) > (${last.position}, ${last.id})`;
    const page: AuditEntryRow[] = await db
      .select()
      .from(auditEntries)
      .where(and(eq(auditEntries.organizationId, organizationId), pastLast))
      .orderBy(position, id)
      .limit(pageSize);
    yield* page;
    last = page[pageSize - 1];
  } while (last);
}

function findActorFault(vault: Vault, entry: AuditEntryRow) {
  const { actorId, address, salt, actorDigest, erasure, link } = entry;
  if ([actorId, address, salt].some((part) => part !== null)) {
    return actorDigest === actorDigestOf(vault, entry) ? undefined : 'actor-altered';
  }
  return erasure === erasureOf(vault, link) ? undefined : 'actor-erased';
}

/** An event planted in the database could have Parley erase someone whose account lives on. */
async function isFalseDeletion({ db }: LogStorage, { action, context }: AuditEntryRow) {
  if (action !== 'account-deleted' || !context.userId) return false;
  const isAlive = and(eq(userFacts.id, context.userId), eq(userFacts.isDeleted, false));
  return (await db.$count(userFacts, isAlive)) > 0;
}
