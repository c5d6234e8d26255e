import { hashSync } from '@node-rs/argon2';
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { SignInDocument } from './operations.gen';

export const password = 'Correct-horse-9!';

/** A hash carries its own costs, so checking this one takes no time. Parley never makes one so weak. */
export const passwordHash = hashSync(password, { memoryCost: 8, timeCost: 1 });

const textOf = (operation) => (typeof operation === 'string' ? operation : print(operation));

/** One person's connection to the public API: a cookie or a key, and what they can do with it. */
export class Client {
  cookie = '';
  /** Sent with every request and socket. */
  headers = {};

  /** `server` has the `url` to call, and the `logs` that say when a subscription has started. */
  constructor(public server) {}

  /** A client that presents an API key. */
  static withKey(server, token) {
    return Object.assign(new Client(server), { headers: { authorization: `Bearer ${token}` } });
  }

  async fetch(path, { headers, ...options } = {}) {
    const response = await fetch(this.server.url + path, {
      ...options,
      headers: { cookie: this.cookie, ...this.headers, ...headers },
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    return response;
  }

  post(operation, variables, headers = {}) {
    return this.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query: textOf(operation), variables }),
    });
  }

  /** The whole answer, errors included. */
  async attempt(operation, variables) {
    return (await this.post(operation, variables)).json();
  }

  /** The value of the operation's first field. Any error fails the test. */
  async run(operation, variables) {
    const { data, errors } = await this.attempt(operation, variables);
    if (errors) throw new Error(`Refused: ${JSON.stringify(errors)}`);
    return Object.values(data)[0];
  }

  /** The code of the first error, or `OK`. */
  async outcome(operation, variables) {
    return (await this.attempt(operation, variables)).errors?.[0].extensions.code ?? 'OK';
  }

  async fieldErrors(operation, variables) {
    return (await this.attempt(operation, variables)).errors?.[0].extensions.fields;
  }

  async signIn(login, withPassword = password) {
    return Object.assign(this, await this.run(SignInDocument, { login, password: withPassword }));
  }

  upload(reportId, name, body) {
    const path = `/files/reports/${reportId}/attachments?${new URLSearchParams({ name })}`;
    return this.fetch(path, { method: 'POST', body, duplex: 'half' });
  }

  openSocket(headers = {}, connectionParams = undefined) {
    const allHeaders = { cookie: this.cookie, ...this.headers, ...headers };
    const socket = createClient({
      url: `${this.server.url.replace('http', 'ws')}/graphql`,
      connectionParams,
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, { headers: allHeaders });
        }
      },
    });
    onTestFinished(() => socket.terminate());
    return socket;
  }

  /** Returns once the subscription has started or been refused. Its arrays fill from then on. */
  async subscribe(operation, variables, socket = this.openSocket()) {
    const before = this.server.logs.length;
    const hasStarted = () =>
      this.server.logs.slice(before).some(({ msg }) => msg === 'Subscription started');
    const feed = { items: [], errors: [], ended: false };

    feed.stop = socket.subscribe(
      { query: textOf(operation), variables },
      {
        next({ data, errors = [] }) {
          feed.items.push(...Object.values(data ?? {}));
          feed.errors.push(...errors);
        },
        error(errors) {
          feed.errors.push(...[errors].flat());
          feed.ended = true;
        },
        complete: () => (feed.ended = true),
      },
    );
    await vi.waitUntil(() => feed.ended || hasStarted(), {
      timeout: 20_000,
      interval: 5,
    });
    return feed;
  }
}
