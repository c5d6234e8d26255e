import { text } from 'node:stream/consumers';
import { startLoopbackServer } from './loopback-server';
import { createPlatform, Problem } from './mangopay-platform';

const clientId = 'parley-test';
const apiKey = 'mangopay-api-key';
const day = 24 * 3600;

/**
 * A stand-in for Mangopay's API, written from its documentation. This part is the protocol: tokens,
 * idempotency keys, paging, faults and hooks. `clock` gives it the time.
 */
export async function startMangopay(clock) {
  const now = () => Math.floor(clock.now().getTime() / 1000);
  const platform = createPlatform(now);
  const tokens = new Map();
  const answers = new Map();
  const faults = [];
  const calls = [];
  let limitedUntil = 0;
  let delivered = 0;

  function perform(method, path, body, query) {
    const key = /^\/responses\/(.+)/.exec(path)?.[1];
    if (key) {
      const stored = answers.get(key);
      if (!stored || stored.at < now() - day) throw new Problem(400, 'correlationid_not_found');
      return { StatusCode: `${stored.status}`, Resource: stored.body };
    }
    const result = platform.perform(method, path, body, query);
    if (!Array.isArray(result)) return result;
    const size = Math.min(Number(query.per_page ?? 10), 100);
    return result.slice((Number(query.page ?? 1) - 1) * size).slice(0, size);
  }

  function attempt(work) {
    try {
      return { status: 200, body: structuredClone(work()) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { status: error.status, body: error.body };
    }
  }

  function grantToken({ authorization }, body) {
    const isOurs = authorization === `Basic ${btoa(`${clientId}:${apiKey}`)}`;
    if (!isOurs || body !== 'grant_type=client_credentials')
      throw new Problem(401, 'invalid_client');
    const token = `token-${calls.length}`;
    tokens.set(`Bearer ${token}`, now() + 3600);
    return { access_token: token, token_type: 'Bearer', expires_in: 3600 };
  }

  function answer({ method, headers }, { path, query, key }, body, fault) {
    const refuse = (status, type) => ({ status, body: new Problem(status, type).body });
    if (now() < limitedUntil) return refuse(429, 'rate_limit');
    if (path === '/v2.01/oauth/token') return attempt(() => grantToken(headers, body));
    if (!(tokens.get(headers.authorization) > now())) return refuse(401, 'invalid_token');
    // Mangopay takes a POST with no key, but Parley must never send one.
    if (method === 'POST' && !/^[\da-z-]{16,36}$/i.test(key ?? '')) return refuse(400, 'no_key');
    if (answers.get(key)?.at >= now() - day) return refuse(409, 'idempotent_creation_conflict');

    const given = attempt(() => {
      if (fault === 'REFUSE') throw new Problem(400, 'param_error', { Tag: `Not for ${body}` });
      if (fault === 'CRASH_BEFORE') throw new Problem(500, 'internal_error');
      const result = perform(method, path, body && JSON.parse(body), query);
      if (fault === 'CRASH_AFTER') throw new Problem(500, 'internal_error');
      return result;
    });
    if (key) answers.set(key, { ...given, at: now() });
    return given;
  }

  const { url, stop } = await startLoopbackServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://mangopay.test');
    const path = pathname.replace(`/v2.01/${clientId}`, '');
    const call = {
      route: `${request.method} ${path}`,
      path,
      query: Object.fromEntries(searchParams),
      key: request.headers['idempotency-key'],
    };
    calls.push(call);
    const body = await text(request);
    const fault = faults.find(({ route }) => route.test(call.route))?.fault;
    if (fault === 'DROP_BEFORE') return request.socket.destroy();

    const given = answer(request, call, body, fault);
    call.status = given.status;
    if (fault === 'DROP_AFTER') return request.socket.destroy();
    const limits = given.status === 429 && {
      'x-ratelimit-remaining': '0, 2200, 6500, 103300',
      'x-ratelimit-reset': [limitedUntil, now() + 1800, now() + 3600, now() + day].join(', '),
    };
    response.writeHead(given.status, { 'content-type': 'application/json', ...limits });
    response.end(JSON.stringify(given.body));
  });

  /** Gives the hooks that have not been taken yet, each as the path and query that it calls. */
  function takeHooks() {
    const events = platform.events.slice(delivered);
    delivered = platform.events.length;
    return events.flatMap(({ EventType, ResourceId, Date }) => {
      const hook = platform.all('hook').find((one) => one.EventType === EventType);
      const query = new URLSearchParams({ EventType, RessourceId: ResourceId, Date });
      return hook?.Status === 'ENABLED' ? `${new URL(hook.Url).pathname}?${query}` : [];
    });
  }

  return Object.assign(platform, {
    stop,
    calls,
    takeHooks,
    /** Until `mend`: DROP_BEFORE or DROP_AFTER the effect, CRASH_BEFORE or CRASH_AFTER it, or REFUSE. */
    fail: (route, fault) => faults.push({ route, fault }),
    mend: () => faults.splice(0),
    limitFor: (seconds) => (limitedUntil = now() + seconds),
    revokeTokens: () => tokens.clear(),
    settings: {
      PARLEY_URL: 'https://parley.test',
      PARLEY_MANGOPAY_URL: url,
      PARLEY_MANGOPAY_CLIENT_ID: clientId,
      PARLEY_MANGOPAY_API_KEY: apiKey,
    },
  });
}
