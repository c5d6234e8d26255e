import { randomBytes } from 'node:crypto';
import { newId, type Context } from '@parley/kit';
import { auditEntries, type AuditEntryRow } from './audit.table';
import { actorDigestOf, erasureOf, linkOf, type Head } from './chain';
import { erasedActor } from './erase-actor';

/** An entry that has no place in a log yet. */
export interface Draft extends Pick<
  AuditEntryRow,
  'eventId' | 'action' | 'type' | 'occurredAt' | 'context' | 'actorId' | 'address'
> {
  isActorDeleted: boolean;
}

/** Gives the log's new end. An event that the log already has leaves it as it was. */
export async function appendEntry(
  { db, vault }: Context,
  organizationId: string,
  end: Head,
  { isActorDeleted, ...draft }: Draft,
): Promise<Head> {
  const salted = { ...draft, salt: randomBytes(16).toString('base64url') };
  const entry = {
    ...salted,
    id: newId('aud'),
    organizationId,
    position: end.position + 1,
    previousLink: end.link,
    actorDigest: actorDigestOf(vault, salted),
  };
  const link = linkOf(vault, entry);
  const erased = isActorDeleted && { ...erasedActor, erasure: erasureOf(vault, link) };

  const [added] = await db
    .insert(auditEntries)
    .values({ ...entry, link, ...erased })
    .onConflictDoNothing({ target: [auditEntries.eventId, auditEntries.organizationId] })
    .returning({ position: auditEntries.position, link: auditEntries.link });
  return added ?? end;
}
