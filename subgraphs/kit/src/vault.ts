import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import type { Services } from './context';
import { readInstallationFact, writeInstallationFact } from './database/installation';
import { StartupError } from './errors/startup-error';

/**
 * Keeps secrets from whoever has only a copy of the database. The `place` says what a value is and
 * whose, such as `second-factor:usr_01k…`: moved to another row, it is worthless.
 */
export interface Vault {
  seal: (place: string, secret: string) => string;
  /** Throws if the value was altered, or sealed for another place or by another installation. */
  unseal: (place: string, sealed: string) => string;
  /** A one-way digest, for secrets so short that a plain hash of each could be tried. */
  fingerprint: (place: string, secret: string) => string;
}

const format = 'v1';
const algorithm = 'aes-256-gcm';

export function createVault(installationSecret: string): Vault {
  const keyFor = (use: string) => Buffer.from(hkdfSync('sha256', installationSecret, '', use, 32));
  const sealingKey = keyFor('seal');
  const fingerprintKey = keyFor('fingerprint');

  return {
    seal(place, secret) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(algorithm, sealingKey, nonce).setAAD(Buffer.from(place));
      const body = Buffer.concat([cipher.update(secret), cipher.final()]);
      const parts = [nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'));
      return [format, ...parts].join('.');
    },

    unseal(place, sealed) {
      const [version, ...parts] = sealed.split('.');
      const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
      if (version !== format || !nonce || !tag || !body) throw new Error('This is not sealed.');
      const decipher = createDecipheriv(algorithm, sealingKey, nonce, { authTagLength: 16 })
        .setAAD(Buffer.from(place))
        .setAuthTag(tag);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString();
    },

    fingerprint: (place, secret) =>
      createHmac('sha256', fingerprintKey).update(`${place}\0${secret}`).digest('base64url'),
  };
}

/** Under another secret, nobody with a second factor could sign in. Better to say so at once. */
export async function refuseOtherSecret(services: Services) {
  const ours = services.vault.fingerprint('installation', '');
  const stored = await readInstallationFact(services, 'secret');
  if (stored === undefined) await writeInstallationFact(services, 'secret', ours);
  else if (stored !== ours) {
    throw new StartupError(
      "This database's secrets are encrypted with another key. Set PARLEY_SECRET to the one that it was first started with, or restore the data folder's `secret` file.",
    );
  }
}
