import { createHash } from 'node:crypto';
import { callOut, type Context } from '@parley/kit';

/** Asks Pwned Passwords, which learns five hex digits of a hash. If it can't answer, this is false. */
export async function isLeakedPassword({ config, log }: Context, password: string) {
  if (!config.pwnedPasswordsUrl) return false;
  const hash = createHash('sha1').update(password).digest('hex').toUpperCase();

  try {
    const url = `${config.pwnedPasswordsUrl.replace(/\/$/, '')}/range/${hash.slice(0, 5)}`;
    const response = await callOut(url, { headers: { 'add-padding': 'true' } });
    const rows = await response.text();
    if (!response.ok) throw new Error(`It answered ${response.status}.`);
    // Padding has a count of 0.
    return new RegExp(`^${hash.slice(5)}:[1-9]`, 'm').test(rows);
  } catch (error) {
    log.warn({ error }, 'Pwned Passwords could not be asked');
    return false;
  }
}
