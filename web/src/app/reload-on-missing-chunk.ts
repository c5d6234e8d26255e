const storageKey = 'parley.reloaded-at';
const pause = 60_000;

/** An upgrade removes the old build's files. A reload mends that, but must not become a loop. */
export function reloadOnMissingChunk() {
  addEventListener('vite:preloadError', ({ payload }) => {
    // The router knows the browser's wording, and would reload again on its own account.
    payload.message = `Missing part: ${/\/static\/\S+/.exec(payload.message)?.[0] ?? 'unknown'}`;

    if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(storageKey)) < pause)
      return;
    sessionStorage.setItem(storageKey, String(Date.now()));
    location.reload();
  });
}
