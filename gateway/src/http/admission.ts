import type { IncomingMessage } from 'node:http';
import {
  createContext,
  newId,
  Refusal,
  sendCommand,
  sendError,
  type Context,
  type Services,
} from '@parley/kit';
import { commands, limits } from '@parley/schema';
import type { Request, Response } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isCrossSite } from './origin';
import { readSessionToken } from './session-cookie';

/** The checks that every API request passes, over HTTP and WebSocket alike. */
export function createAdmission(services: Services) {
  const { config } = services;
  const limiter = new RateLimiterMemory({ points: limits.requestsPerMinute, duration: 60 });

  /** A fresh context for whoever the request's cookie belongs to at this moment. */
  async function identify(request: IncomingMessage, requestId = newId('req')): Promise<Context> {
    const address = request.socket.remoteAddress ?? null;
    const userAgent = request.headers['user-agent']?.slice(0, 300);
    const visitor = createContext(services, { requestId, address, userAgent, identity: null });
    const token = readSessionToken(config, request);
    if (!token) return visitor;
    const identity = await sendCommand(visitor, commands.authenticate, { kind: 'SESSION', token });
    return { ...visitor, identity };
  }

  async function admit(request: IncomingMessage, requestId?: string): Promise<Context> {
    if (isCrossSite(config, request)) throw new Refusal('CROSS_SITE_REQUEST');
    const ctx = await identify(request, requestId);
    if (config.rateLimits) {
      await limiter.consume(ctx.identity?.userId ?? ctx.address ?? '').catch(() => {
        throw new Refusal('RATE_LIMITED');
      });
    }
    return ctx;
  }

  /** An Express handler that admits the request first, logs it, and answers any failure. */
  function route<Params extends Record<string, string>>(
    handle: (ctx: Context, request: Request<Params>, response: Response) => Promise<void>,
  ) {
    return async (request: Request<Params>, response: Response) => {
      const requestId = newId('req');
      const log = services.log.child({ requestId });
      const startedAt = performance.now();
      response.set({ 'x-request-id': requestId, 'cache-control': 'no-store' });

      try {
        await handle(await admit(request, requestId), request, response);
      } catch (error) {
        sendError(response, error, log);
      }

      // The query string stays out: it can hold a file's name or a search.
      const { method, baseUrl, path } = request;
      const ms = Math.round(performance.now() - startedAt);
      log.info({ method, path: baseUrl + path, status: response.statusCode, ms }, 'Request');
    };
  }

  return { identify, admit, route };
}

export type Admission = ReturnType<typeof createAdmission>;
