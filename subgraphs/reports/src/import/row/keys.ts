import { createHash } from 'node:crypto';

const keyOf = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);

/**
 * A report is known by either key. Each has its date, since two tools may both count from 1. One
 * outlasts another spelling of that date, and the other another time zone or order of day and month.
 */
export const keysOf = (identity: unknown, submittedAt: Date | null, spelling: string) => ({
  key: keyOf(identity, submittedAt ? Math.floor(Number(submittedAt) / 60_000) : spelling),
  literalKey: keyOf(identity, spelling),
});
