import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { ArchiveResolver } from './archive.resolver';
import { eraseArchives, forgetOldArchives, removeArchiveFile } from './delete-archives';
import { downloadArchive } from './download-archive';
import { makeArchive } from './make-archive';
import { tellOfArchive } from './tell-of-archive';

export const archiveFeature: Feature = {
  resolvers: [ArchiveResolver],
  commands: [handleCommand(commands.downloadArchive, signedIn('SESSION_ONLY'), downloadArchive)],
  consumers: [tellOfArchive, eraseArchives],
  jobs: [makeArchive, removeArchiveFile, forgetOldArchives],
};
