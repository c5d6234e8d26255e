import { createPublicKey } from 'node:crypto';
import type { Context } from '@parley/kit';
import { receiptHeader } from './receipt.format';
import { storedKeys } from './signing-key';

export async function publicKeys(ctx: Context) {
  const keys = await storedKeys(ctx);
  return keys.map(({ id, publicKey, createdAt }) => ({ id, publicKey, createdAt }));
}

/** The text of a JSON Web Key Set. */
export async function publicKeySet(ctx: Context) {
  const keys = (await publicKeys(ctx)).map(({ id, publicKey }) => ({
    ...createPublicKey(publicKey).export({ format: 'jwk' }),
    kid: id,
    alg: receiptHeader.alg,
    use: 'sig',
  }));
  return JSON.stringify({ keys });
}
