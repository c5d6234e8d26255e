import { callOut, codeOf, days, minutes, seconds, type Config, type Context } from '@parley/kit';
import { z } from 'zod';

/** Its message is safe to log. Unless it is a `Rejection`, the call may have had its effect. */
export class MangopayError extends Error {
  override name = 'MangopayError';
}

export interface Answer {
  /** The method and the path, for messages. */
  call: string;
  status: number;
  body: unknown;
}

interface Session {
  token?: { value: string; expiresAt: number };
  pausedUntil: number;
}

const sessions = new WeakMap<Config, Session>();

function sessionOf({ config }: Context) {
  const session = sessions.get(config) ?? { pausedUntil: 0 };
  sessions.set(config, session);
  return session;
}

function settingsOf({ config: { mangopay, publicUrl } }: Context) {
  if (!mangopay || !publicUrl) throw new Error('Mangopay is not configured.');
  return { ...mangopay, publicUrl };
}

/** An address of this installation's, for Mangopay to call or to send a researcher to. */
export const ownUrl = (ctx: Context, path: string) => new URL(path, settingsOf(ctx).publicUrl).href;

export const unixTime = (time: Date) => Math.floor(time.getTime() / 1000);

const problem = z.object({
  Type: z.string().optional(),
  errors: z.record(z.string(), z.unknown()).nullish(),
});

export const problemOf = ({ body }: Answer) => problem.safeParse(body).data ?? {};

/** Mangopay's own messages can quote what it was sent, so only names are kept. */
export function describeAnswer(answer: Answer) {
  const { Type, errors } = problemOf(answer);
  const names = [Type ?? '', ...Object.keys(errors ?? {})].filter((name) => /^[\w.]+$/.test(name));
  return `${answer.call} was answered with ${[answer.status, ...names].join(' ')}.`;
}

export const isSuccess = ({ status }: Answer) => status >= 200 && status < 300;

export function parseAnswer<Body>(answer: Answer, schema: z.ZodType<Body>) {
  if (!isSuccess(answer)) throw new MangopayError(describeAnswer(answer));
  const parsed = schema.safeParse(answer.body);
  if (parsed.success) return parsed.data;
  const fields = parsed.error.issues.map(({ path }) => path.join('.') || 'its body');
  throw new MangopayError(`The answer to ${answer.call} is unexpected in ${fields.join(', ')}.`);
}

/** The two headers list four windows each. Calls resume once every spent one is reset. */
function endOfPause(headers: Headers, now: number) {
  const numbersIn = (name: string) => (headers.get(name) ?? '').split(',').map(parseFloat);
  const remaining = numbersIn('x-ratelimit-remaining');
  const resets = numbersIn('x-ratelimit-reset')
    .filter((reset, window) => reset > 0 && (remaining[window] ?? 0) <= 0)
    .map(seconds);
  return Math.min(Math.max(now + minutes(1), ...resets), now + days(1));
}

async function exchange(ctx: Context, path: string, options: RequestInit): Promise<Answer> {
  const call = `${options.method} ${path.replace(/\?.*/, '')}`;
  const session = sessionOf(ctx);
  const now = ctx.clock.now().getTime();
  if (now < session.pausedUntil) {
    const until = new Date(session.pausedUntil).toISOString();
    throw new MangopayError(`${call} waits for the rate limit, until ${until}.`);
  }

  const url = new URL(`/v2.01${path}`, settingsOf(ctx).url);
  const response = await callOut(url, options).catch((error: unknown) => {
    throw new MangopayError(`${call} got no answer (${codeOf(error)}).`);
  });
  if (response.status === 429) session.pausedUntil = endOfPause(response.headers, now);
  return { call, status: response.status, body: await response.json().catch(() => null) };
}

const grant = z.object({ access_token: z.string(), expires_in: z.number() });

async function tokenOf(ctx: Context) {
  const session = sessionOf(ctx);
  const now = ctx.clock.now().getTime();
  if (session.token && now < session.token.expiresAt) return session.token.value;

  const { clientId, apiKey } = settingsOf(ctx);
  const answer = await exchange(ctx, '/oauth/token', {
    method: 'POST',
    headers: { authorization: `Basic ${Buffer.from(`${clientId}:${apiKey}`).toString('base64')}` },
    body: new URLSearchParams({ grant_type: 'client_credentials' }),
  });
  const { access_token: value, expires_in: lifetime } = parseAnswer(answer, grant);
  session.token = { value, expiresAt: now + seconds(lifetime - 30) };
  return value;
}

type Call =
  | { method: 'GET' }
  | { method: 'PUT'; body: object }
  | { method: 'POST'; body: object; idempotencyKey: string };

export async function callMangopay(ctx: Context, path: string, call: Call) {
  // A rollback would lose the key of a call that was made.
  if (ctx.inTransaction()) throw new Error('Mangopay must not be called from a transaction.');

  const send = async () =>
    exchange(ctx, `/${encodeURIComponent(settingsOf(ctx).clientId)}${path}`, {
      method: call.method,
      headers: {
        authorization: `Bearer ${await tokenOf(ctx)}`,
        'content-type': 'application/json',
        ...(call.method === 'POST' && { 'idempotency-key': call.idempotencyKey }),
      },
      body: call.method === 'GET' ? null : JSON.stringify(call.body),
    });

  const answer = await send();
  if (answer.status !== 401) return answer;
  delete sessionOf(ctx).token;
  return send();
}

export const read = async <Body>(ctx: Context, path: string, schema: z.ZodType<Body>) =>
  parseAnswer(await callMangopay(ctx, path, { method: 'GET' }), schema);

export async function update(ctx: Context, path: string, body: object) {
  parseAnswer(await callMangopay(ctx, path, { method: 'PUT', body }), z.unknown());
}

const pageSize = 100;

export async function readAll<Item>(
  ctx: Context,
  path: string,
  schema: z.ZodType<Item>,
  filter: Record<string, string> = {},
) {
  const items: Item[] = [];
  for (let page = 1; ; page++) {
    const query = new URLSearchParams({ ...filter, page: `${page}`, per_page: `${pageSize}` });
    const listed = await read(ctx, `${path}?${query.toString()}`, z.array(schema));
    items.push(...listed);
    if (listed.length < pageSize) return items;
  }
}
