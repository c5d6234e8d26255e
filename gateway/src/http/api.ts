import { HeaderMap } from '@apollo/server';
import { limits } from '@parley/schema';
import express, { type Request, type RequestHandler, type Response } from 'express';
import type { Federation } from '../federation/start-federation';
import type { Admission } from './admission';

const parseJson: RequestHandler = express.json({ limit: limits.requestBytes });

const readJson = (request: Request, response: Response) =>
  new Promise<void>((resolve, reject) => {
    parseJson(request, response, (error: unknown) =>
      error instanceof Error ? reject(error) : resolve(),
    );
  });

/** GraphQL over HTTP. The body is read only once its sender has been admitted. */
export function apiRoute({ route, identify }: Admission, { apollo }: Federation) {
  return route(async (admitted, request, response) => {
    const hasArrived = request.complete;
    await readJson(request, response);
    // A sender can hold a body back for minutes, and their credential may end meanwhile.
    const ctx = hasArrived ? admitted : await identify({ request }, admitted.requestId);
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
