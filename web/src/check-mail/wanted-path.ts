// A mailed link opens in another tab, so where the visitor was going waits in the browser's storage.

import { limits } from '@parley/schema';
import { localPath } from '../session/local-path';

const storageKey = 'parley.wantedPath';
const lifetime = limits.linkHours * 60 * 60 * 1000;

export function keepWantedPath(path: string | undefined) {
  if (!path) return;
  const kept = new URLSearchParams({ path, until: String(Date.now() + lifetime) });
  localStorage.setItem(storageKey, kept.toString());
}

export function takeWantedPath() {
  const kept = new URLSearchParams(localStorage.getItem(storageKey) ?? '');
  localStorage.removeItem(storageKey);
  const path = Number(kept.get('until')) > Date.now() ? kept.get('path') : null;
  return localPath(path ?? undefined);
}
