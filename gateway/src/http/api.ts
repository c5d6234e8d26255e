import { promisify } from 'node:util';
import { HeaderMap } from '@apollo/server';
import { limits } from '@parley/schema';
import express from 'express';
import type { Federation } from '../federation/start-federation';
import type { Admission } from './admission';

const readJson = promisify(express.json({ limit: limits.requestBytes }));

/** GraphQL over HTTP. The body is read only once its sender has been admitted. */
export function apiRoute({ route }: Admission, { apollo }: Federation) {
  return route(async (ctx, request, response) => {
    await readJson(request, response);
    const { headers, status, body } = await apollo.executeHTTPGraphQLRequest({
      context: () => Promise.resolve(ctx),
      httpGraphQLRequest: {
        method: request.method,
        headers: new HeaderMap(
          Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
        ),
        search: new URL(request.url, 'http://localhost').search,
        body: request.body,
      },
    });
    if (body.kind !== 'complete') throw new Error('The gateway does not stream answers.');
    response
      .status(status ?? 200)
      .set(Object.fromEntries(headers))
      .end(body.string);
  });
}
