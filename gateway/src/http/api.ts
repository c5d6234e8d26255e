import { HeaderMap } from '@apollo/server';
import { Refusal } from '@parley/kit';
import { limits } from '@parley/schema';
import express, { type Request, type RequestHandler, type Response } from 'express';
import type { Federation } from '../federation/start-federation';
import type { Admission } from './admission';

const readText: RequestHandler = express.text({
  type: 'application/json',
  limit: limits.requestBytes,
});

const receiveBody = (request: Request, response: Response) =>
  new Promise<void>((resolve, reject) => {
    readText(request, response, (error: unknown) =>
      error instanceof Error ? reject(error) : resolve(),
    );
  });

function parseBody(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    throw new Refusal('BAD_REQUEST');
  }
}

/**
 * GraphQL over HTTP. A sender can hold a body back for minutes, during which their credential may
 * end. So they are admitted once it has arrived, and only then is it parsed.
 */
export function apiRoute({ route }: Admission, { apollo }: Federation) {
  return route(async (ctx, request, response) => {
    const { headers, status, body } = await apollo.executeHTTPGraphQLRequest({
      context: () => Promise.resolve(ctx),
      httpGraphQLRequest: {
        method: request.method,
        headers: new HeaderMap(
          Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
        ),
        search: new URL(request.url, 'http://localhost').search,
        body: parseBody(request.body),
      },
    });
    if (body.kind !== 'complete') throw new Error('The gateway does not stream answers.');
    response
      .status(status ?? 200)
      .set(Object.fromEntries(headers))
      .end(body.string);
  }, receiveBody);
}
