import { lazy, Suspense, useEffect, useState } from 'react';
import { UNSTABLE_ToastQueue as ToastQueue } from 'react-aria-components';

export const queue = new ToastQueue<{ tone: 'success' | 'danger'; message: string }>({
  maxVisibleToasts: 3,
});

/** Tells the outcome of an action. Whatever the user has to act on belongs in a `Banner`. */
export function toast(tone: 'success' | 'danger', message: string) {
  queue.add({ tone, message }, { timeout: 5000 });
}

/** Call it ahead of need where toasts are likely: one may have to say that the network is down. */
export const loadToasts = () => import('./toast-region');

const ToastRegion = lazy(loadToasts);

/** Stays out of the first load until there is a toast to show. */
export function Toasts() {
  const [isNeeded, setNeeded] = useState(queue.visibleToasts.length > 0);
  useEffect(() => queue.subscribe(() => setNeeded(true)), []);
  return <Suspense>{isNeeded && <ToastRegion />}</Suspense>;
}
