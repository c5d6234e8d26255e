import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** The library's algorithm is argon2id. These costs are OWASP's: 19 MiB, two passes, one lane. */
const costs = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const hashPassword = (password: string) => hash(password.normalize('NFKC'), costs);

let decoy: Promise<string> | undefined;

/** With no hash it does the same work and fails, so that timing doesn't tell who has an account. */
export async function isPassword(password: string, passwordHash: string | null | undefined) {
  decoy ??= hashPassword(randomUUID());
  return verify(passwordHash ?? (await decoy), password.normalize('NFKC'));
}
