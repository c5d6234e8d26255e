import { createHash, randomBytes } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

/** A token is stored as its digest, so that a copy of the database signs nobody in. */
export const digest = (token: string) => createHash('sha256').update(token).digest('base64url');
