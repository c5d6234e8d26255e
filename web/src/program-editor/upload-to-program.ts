import * as z from 'zod/mini';
import { uploadFile, type Upload } from '../api/upload-file';
import type { Attachment } from '../programs/content';

const created = z.object({ id: z.string(), url: z.string() });

/** Stores a file. It becomes part of the program only once a save names its id. */
export async function uploadToProgram(
  programId: string,
  kind: 'logo' | 'attachments',
  upload: Omit<Upload, 'path'>,
): Promise<Attachment> {
  const stored = await uploadFile(
    { ...upload, path: `/files/programs/${programId}/${kind}` },
    created,
  );
  return { ...stored, name: upload.file.name, size: upload.file.size };
}
