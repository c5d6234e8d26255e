import { z } from 'zod';
import { identitySchema } from '../identity';
import { flagKeys } from '../validation/platform';
import { command } from './command';
import { storedFile, storedImage } from './shapes';

export const accountsCommands = {
  authenticate: command({
    owner: 'accounts',
    name: 'authenticate',
    input: z.object({ kind: z.enum(['SESSION', 'API_KEY']), token: z.string() }),
    output: identitySchema.nullable(),
  }),

  /** Re-encodes a stored upload as the caller's avatar. The upload stays the sender's to remove. */
  setAvatar: command({
    owner: 'accounts',
    name: 'setAvatar',
    input: z.object({ fileKey: z.string() }),
    output: z.object({ avatarUrl: z.string() }),
  }),
  locateAvatar: command({
    owner: 'accounts',
    name: 'locateAvatar',
    input: z.object({ id: z.string() }),
    output: storedImage,
  }),

  /** Records the download of an archive, and says where its file is. */
  downloadArchive: command({
    owner: 'accounts',
    name: 'downloadArchive',
    input: z.object({ id: z.string() }),
    output: storedFile,
  }),

  /** The VPN authority's list of revoked certificates, as PEM. */
  readRevocationList: command({
    owner: 'accounts',
    name: 'readRevocationList',
    input: z.null(),
    output: z.string(),
  }),

  /** Whose certificates these are. It refuses any token but the VPN server's. */
  identifyVpnClients: command({
    owner: 'accounts',
    name: 'identifyVpnClients',
    input: z.object({ token: z.string(), commonNames: z.array(z.string()) }),
    output: z.array(z.object({ commonName: z.string(), userId: z.string().nullable() })),
  }),

  /** Whether a feature flag is on for the caller. */
  readFlag: command({
    owner: 'accounts',
    name: 'readFlag',
    input: z.object({ key: z.enum(flagKeys) }),
    output: z.boolean(),
  }),
};
