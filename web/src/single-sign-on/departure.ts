// What this tab keeps while it is away at the identity provider.

import { localPath } from '../session/local-path';

const storageKey = 'parley.singleSignOn';

export interface Trip {
  /** The path to come back to. */
  next?: string;
  /** Has the provider ask who the user is again, which stands for confirming a password. */
  reauthenticate?: boolean;
}

export function keepDeparture(ticket: string, { next, reauthenticate = false }: Trip) {
  const kept = { ticket, next: localPath(next), reauthenticate: String(reauthenticate) };
  sessionStorage.setItem(storageKey, new URLSearchParams(kept).toString());
}

/** It can be taken once, so that no answer of the provider's is used twice. */
export function takeDeparture() {
  const kept = new URLSearchParams(sessionStorage.getItem(storageKey) ?? '');
  sessionStorage.removeItem(storageKey);
  return {
    ticket: kept.get('ticket'),
    next: localPath(kept.get('next') ?? undefined),
    reauthenticate: kept.get('reauthenticate') === 'true',
  };
}
