import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from './parley';

/** Runs Mailpit, a real SMTP server, on loopback and with every call of its own turned off. */
export async function startMailpit(program: string) {
  const smtp = `127.0.0.1:${await freePort()}`;
  const http = `127.0.0.1:${await freePort()}`;
  const quiet = ['--disable-version-check', '--smtp-disable-rdns'];
  const server = spawn(program, ['--smtp', smtp, '--listen', http, ...quiet], {
    env: {},
    stdio: 'ignore',
  });
  await once(server, 'spawn');
  const exited = once(server, 'close');

  const read = async (path: string) => (await fetch(`http://${http}/api/v1/${path}`)).json();

  return {
    settings: { PARLEY_SMTP_URL: `smtp://${smtp}`, PARLEY_MAIL_FROM: 'parley@platform.test' },

    ready: () => expect(() => read('messages')).toPass({ timeout: 10_000 }),

    async mailTo(address: string, subject: string) {
      const query = new URLSearchParams({ query: `to:${address} subject:"${subject}"` });
      const search = async () => (await read(`search?${query}`)).messages;
      await expect.poll(search).toHaveLength(1);
      const [{ ID }] = await search();
      return read(`message/${ID}`);
    },

    async stop() {
      server.kill();
      await exited;
    },
  };
}
