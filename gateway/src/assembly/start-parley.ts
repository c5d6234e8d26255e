import { createServer } from 'node:http';
import {
  minutes,
  seconds,
  sendError,
  startWorker,
  subgraphRoutes,
  type Services,
} from '@parley/kit';
import express, { type ErrorRequestHandler } from 'express';
import { startFederation } from '../federation/start-federation';
import { openFrontDoor } from '../front-door';
import { healthRoutes } from '../http/health';
import { PlainRequest } from '../http/plain-request';
import { listen, stopListening } from './listen';
import { openServices, type Setup } from './open-services';
import { tasksOf } from './tasks';

/**
 * Starts one process of Parley. `prepare` gets the database before any request or job does.
 * A federation holds no service, so `federate` can give one that has already planned its queries.
 */
export async function startParley(
  setup: Setup,
  prepare: (services: Services) => Promise<void>,
  federate = startFederation,
) {
  const { part } = setup;
  const { services, hosts, secret } = await openServices(setup);
  const toStop = [services.closeDatabase];

  async function stop() {
    for (const stopOne of toStop.splice(0).reverse()) await stopOne();
  }

  try {
    await prepare(services);
    toStop.push(startWorker(services, tasksOf(part)));

    const app = express().disable('x-powered-by').use(healthRoutes(services));
    // Longer than proxies and clients keep an idle connection, so that it never closes under them.
    const server = createServer(
      // A video of 100 MB takes 14 minutes at 1 Mbit/s, and Node would give it 5.
      { keepAliveTimeout: seconds(75), requestTimeout: minutes(15), IncomingMessage: PlainRequest },
      app,
    );
    toStop.push(() => stopListening(server));

    if (part === 'all' || part === 'gateway') {
      toStop.push(await openFrontDoor(services, await federate(services.log), app, server));
    } else {
      for (const [subgraph, host] of hosts) {
        app.use(await subgraphRoutes(services, { subgraph, host, secret }));
      }
    }
    app.use(lastResort(services));

    return { url: await listen(server, services.config), services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type RunningParley = Awaited<ReturnType<typeof startParley>>;

function lastResort({ log }: Services): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) next(error);
    else sendError(response, error, log);
  };
}
