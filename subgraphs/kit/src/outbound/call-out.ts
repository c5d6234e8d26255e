// The one HTTP client for outside services. It is built on node:http because fetch can't be told
// which address to connect to.

import { request as httpRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { finished } from 'node:stream/promises';
import { limits } from '@parley/schema';
import { seconds } from '../clock';
import { checkedAddressesOf } from './destination';
import type { Network } from './dns';

/**
 * Calls a service that the operator has configured. It follows no redirect, which could carry a
 * credential elsewhere, limits the answer's size, and gives up after five seconds, the body included.
 */
export const callOut = async (url: string | URL | Request, options?: RequestInit) =>
  send(new Request(url, options));

/**
 * The same for a URL that a customer chose, which must be https and public. It connects to the very
 * addresses that it checked, so a name server gains nothing by changing its answer.
 */
export async function callOutGuarded(network: Network, url: string | URL, options?: RequestInit) {
  const lookup = pinnedTo(await checkedAddressesOf(network, new URL(url)));
  // A pooled socket could have been opened by a call that was not checked.
  return send(new Request(url, options), { lookup, agent: false });
}

function pinnedTo(checked: string[]): LookupFunction {
  const addresses = checked.map((address) => ({ address, family: isIP(address) }));
  const [first] = addresses;
  if (!first) throw new Error('The name has no address.');
  // Never at once: a socket that failed then would have no listener yet for its error.
  return (_name, { all }, answer) => {
    setImmediate(answer, null, all ? addresses : first.address, first.family);
  };
}

async function send(request: Request, connection: RequestOptions = {}) {
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  const open = request.url.startsWith('https:') ? httpsRequest : httpRequest;
  const outgoing = open(request.url, {
    ...connection,
    method: request.method,
    headers: { ...Object.fromEntries(request.headers), 'user-agent': 'Parley' },
    signal: AbortSignal.timeout(seconds(5)),
  });

  try {
    const incoming = await new Promise<IncomingMessage>((resolve, reject) => {
      // An answer that switches protocols closes the request with neither a response nor an error.
      outgoing.on('close', () => {
        reject(new Error('It gave no answer.'));
      });
      outgoing.on('response', resolve).on('error', reject).end(body);
    });
    return await readAnswer(incoming);
  } catch (error) {
    outgoing.destroy();
    throw error;
  }
}

async function readAnswer(incoming: IncomingMessage) {
  const { statusCode: status = 0, headersDistinct } = incoming;
  if (status >= 300 && status < 400 && status !== 304) throw new Error('It redirects.');

  const chunks: Buffer[] = [];
  let size = 0;
  incoming.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > limits.outsideAnswerBytes) incoming.destroy(new Error('Its answer is too large.'));
    else chunks.push(chunk);
  });
  await finished(incoming);

  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  return new Response(size === 0 ? null : Buffer.concat(chunks), { status, headers });
}
