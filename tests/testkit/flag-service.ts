import { json } from 'node:stream/consumers';
import { startLoopbackServer } from './loopback-server';

/** An OFREP server on loopback. `flags` maps a key to a function of the context. */
export async function startFlagService(token) {
  const service = { flags: {}, requests: [], misbehave: null };

  const server = await startLoopbackServer(async (request, response) => {
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const key = /^\/ofrep\/v1\/evaluate\/flags\/(\w+)$/.exec(request.url)?.[1];
    if (request.method !== 'POST' || !key) return answer(404, {});
    if (request.headers.authorization !== `Bearer ${token}`) return answer(401, {});

    const { context } = await json(request);
    service.requests.push({ key, context });
    if (service.misbehave) return service.misbehave({ key, answer, response });
    if (!context.targetingKey) return answer(400, { key, errorCode: 'TARGETING_KEY_MISSING' });
    if (!service.flags[key]) return answer(404, { key, errorCode: 'FLAG_NOT_FOUND' });
    const value = service.flags[key](context);
    return answer(200, { key, value, reason: 'TARGETING_MATCH', variant: String(value) });
  });
  return Object.assign(service, server);
}
