// What each signature covers. Stored logs depend on every byte of this, so it never changes.

import type { Vault } from '@parley/kit';
import type { AuditEntryRow } from './audit.table';

/** Where a log ends, and so what its next entry follows. */
export interface Head {
  position: number;
  link: string;
}

export const emptyHead: Head = { position: 0, link: '' };

/** Stands for a link where a log went on without its head, so that the break shows for good. */
export const lostLink = 'lost';

type Actor = Pick<AuditEntryRow, 'actorId' | 'address' | 'salt'>;
type Content = Omit<AuditEntryRow, keyof Actor | 'erasure' | 'link'>;

const sign = (vault: Vault, what: string, values: unknown[]) =>
  vault.fingerprint(`audit-${what}`, JSON.stringify(values));

export const actorDigestOf = (vault: Vault, { salt, actorId, address }: Actor) =>
  sign(vault, 'actor', [salt, actorId, address]);

export const linkOf = (vault: Vault, entry: Content) =>
  sign(vault, 'entry', [
    entry.previousLink,
    entry.organizationId,
    entry.position,
    entry.id,
    entry.eventId,
    entry.action,
    entry.type,
    entry.occurredAt.getTime(),
    // The database doesn't keep the order of keys.
    Object.entries({ ...entry.context }).sort(([one], [other]) => (one < other ? -1 : 1)),
    entry.actorDigest,
  ]);

export const erasureOf = (vault: Vault, link: string) => sign(vault, 'erasure', [link]);

export const headSignatureOf = (vault: Vault, organizationId: string, { position, link }: Head) =>
  sign(vault, 'head', [organizationId, position, link]);
