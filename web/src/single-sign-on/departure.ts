// What this tab keeps while it is away at the identity provider.

import { localPath } from '../session/local-path';

const storageKey = 'parley.singleSignOn';

export interface Trip {
  /** The path to come back to. */
  next?: string;
  /** Has the provider ask who the user is again, which stands for confirming a password. */
  reauthenticate?: boolean;
  /** Whether it goes to an organization's provider, rather than the sister platform's. */
  isOrganization?: boolean;
  /** The work address that chooses that provider. */
  email?: string;
}

export function keepDeparture(ticket: string, { next, email = '', ...trip }: Trip) {
  const kept = new URLSearchParams({ ticket, next: localPath(next), email });
  if (trip.reauthenticate) kept.set('reauthenticate', '');
  if (trip.isOrganization) kept.set('isOrganization', '');
  sessionStorage.setItem(storageKey, kept.toString());
}

/** It can be taken once, so that no answer of the provider's is used twice. */
export function takeDeparture() {
  const kept = new URLSearchParams(sessionStorage.getItem(storageKey) ?? '');
  sessionStorage.removeItem(storageKey);
  const email = kept.get('email');
  return {
    ticket: kept.get('ticket'),
    next: localPath(kept.get('next') ?? undefined),
    reauthenticate: kept.has('reauthenticate'),
    isOrganization: kept.has('isOrganization'),
    ...(email && { email }),
  };
}
