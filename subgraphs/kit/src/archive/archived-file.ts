import { extname, parse } from 'node:path/posix';
import type { ArchivedFile } from '@parley/schema';

export type FileSource = { id: string; name: string; fileKey: string } | { invoiceId: string };

/** Attachments are exploits, so one that opening might run gets no extension. */
const keptExtension = /^\.(png|jpe?g|gif|webp|mp4|mov|webm|pdf|txt|md|log|json|har|zip)$/;

/** A file's place in an archive follows from its id. Its name stays in its record. */
export function archivedFile(sectionName: string, source: FileSource): ArchivedFile {
  const folder = `files/${parse(sectionName).name}`;
  if ('invoiceId' in source) return { path: `${folder}/${source.invoiceId}.pdf`, ...source };

  const extension = keptExtension.exec(extname(source.name).toLowerCase())?.[0] ?? '';
  return { path: `${folder}/${source.id}${extension}`, fileKey: source.fileKey };
}
