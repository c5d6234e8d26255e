import type { Caller, SubgraphName } from '@parley/schema';
import { GraphQLError } from 'graphql';
import { z } from 'zod';
import { seconds } from '../clock';
import { Refusal } from '../errors/refusal';
import type { Log } from '../log';
import { signCaller } from './caller-token';
import type { Link } from './link';

const object = z.record(z.string(), z.unknown());
const errors = z.array(
  z.object({
    message: z.string(),
    path: z.array(z.union([z.string(), z.number()])).optional(),
    extensions: object.optional(),
  }),
);
const queryAnswer = z.object({ data: object.nullable(), errors, extensions: object }).partial();
const commandAnswer = z.object({ output: z.unknown(), errors }).partial();

interface Remote {
  subgraph: SubgraphName;
  url: string;
  secret: string;
  log: Log;
}

/** The link to a subgraph in another process, which `subgraphRoutes` answers. */
export function remoteLink({ subgraph, url, secret, log }: Remote): Link {
  async function post(caller: Caller, path: string, body: unknown): Promise<unknown> {
    try {
      const token = await signCaller(secret, caller, { subgraph, path });
      const response = await fetch(new URL(path, url), {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(seconds(30)),
      });
      if (response.headers.has('www-authenticate')) {
        throw new Error('It refused the token: PARLEY_SECRET or the clocks differ.');
      }
      return await response.json();
    } catch (error) {
      log.error({ requestId: caller.requestId, subgraph, error }, 'Subgraph unreachable');
      throw new Refusal('SERVICE_UNAVAILABLE');
    }
  }

  return {
    query: async (caller, operation) =>
      queryAnswer.parse(await post(caller, '/graphql', operation)),

    async command(caller, name, input) {
      const answer = commandAnswer.parse(await post(caller, `/commands/${name}`, input));
      const [error] = answer.errors ?? [];
      if (error) throw new GraphQLError(error.message, { extensions: error.extensions });
      return answer.output;
    },
  };
}
