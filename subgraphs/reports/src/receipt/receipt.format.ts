// What is issued must verify for ever. Add a version beside this one, and never change it.

import { createHash } from 'node:crypto';
import { decodeJwt, decodeProtectedHeader } from 'jose';
import { z } from 'zod';

export const receiptHeader = { alg: 'EdDSA', typ: 'parley-receipt' } as const;

const reward = z.object({ amount: z.int(), currency: z.string().regex(/^[A-Z]{3}$/) }).nullable();

/** All that a duplicate's researchers learn of its original. */
const originalClaims = z.object({
  version: z.literal(1),
  kind: z.literal('original'),
  submittedAt: z.iso.datetime(),
  contentHash: z.hash('sha256'),
});

export const submissionClaims = originalClaims.extend({
  kind: z.literal('submission'),
  report: z.object({ id: z.string(), number: z.int(), authorId: z.string() }),
  program: z.object({ id: z.string(), versionId: z.string(), versionNumber: z.int() }),
  rewardTable: z.object({ low: reward, medium: reward, high: reward, critical: reward }).nullable(),
});

export const receiptClaims = z.discriminatedUnion('kind', [submissionClaims, originalClaims]);
export type ReceiptClaims = z.infer<typeof receiptClaims>;

/** What `contentHash` is the hash of. Without the salt, no guess at the rest can be confirmed. */
export const hashedContent = z.object({
  salt: z.string(),
  title: z.string(),
  target: z.string(),
  description: z.string(),
  proofOfConcept: z.string(),
  remediation: z.string(),
  cvssVector: z.string(),
  vulnerabilityType: z.string().nullable(),
  cwe: z.int().nullable(),
  attachments: z.array(z.object({ name: z.string(), sha256: z.hash('sha256') })),
});
export type HashedContent = z.infer<typeof hashedContent>;

export const hashOf = (content: string) => createHash('sha256').update(content).digest('hex');

/** What a receipt from Parley's own table says. It checks no signature. */
export function readStored<Claims>(signed: string, claims: z.ZodType<Claims>) {
  return { ...claims.parse(decodeJwt(signed)), signed, keyId: decodeProtectedHeader(signed).kid };
}
