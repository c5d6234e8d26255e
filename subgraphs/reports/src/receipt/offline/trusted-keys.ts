import { createPublicKey, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose';
import { z } from 'zod';
import { UncheckableReceipt } from './failures';
import { savedText } from './saved-text';

/** By thumbprint, which is computed here: a file's word for a key's id is not taken. */
export type TrustedKeys = Map<string, KeyObject>;

const jwk = z.object({ kty: z.string(), crv: z.string(), x: z.string() });
const jwks = z.union([z.object({ keys: z.array(jwk) }), jwk.transform((key) => ({ keys: [key] }))]);

/** Takes a JSON Web Key Set, one key of it, or a public key as PEM. */
export async function readTrustedKeys(file: Buffer): Promise<TrustedKeys> {
  const keys = keysIn(savedText(file) ?? '').filter((key) => key.asymmetricKeyType === 'ed25519');
  if (keys.length === 0) {
    throw new UncheckableReceipt(
      "The key file holds no Ed25519 public key. Give the installation's key set as JSON, or one key as PEM.",
    );
  }
  const named = keys.map(async (key) => [await calculateJwkThumbprint(key), key] as const);
  return new Map(await Promise.all(named));
}

function keysIn(text: string) {
  try {
    if (text.includes('-----BEGIN PUBLIC KEY-----')) return [createPublicKey(text)];
    return jwks.parse(JSON.parse(text)).keys.map((key) => createPublicKey({ key, format: 'jwk' }));
  } catch {
    return [];
  }
}
