import { seconds } from './clock';

/**
 * The one way to call a service that the operator has configured. It follows no redirect, which
 * could carry a credential elsewhere, and gives up after five seconds, the body included.
 */
export function callOut(url: string | URL | Request, options: RequestInit = {}): Promise<Response> {
  const headers = new Headers(options.headers ?? (url instanceof Request ? url.headers : {}));
  headers.set('user-agent', 'Parley');
  return fetch(url, {
    ...options,
    headers,
    redirect: 'error',
    signal: AbortSignal.timeout(seconds(5)),
  });
}
