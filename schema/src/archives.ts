import { z } from 'zod';

/** A field that is added keeps the version. One that goes, or changes its meaning, raises it. */
export const archiveFormat = { format: 'parley-archive', version: 1 } as const;

export const archiveScopes = ['ORGANIZATION', 'USER'] as const;
export type ArchiveScope = (typeof archiveScopes)[number];

/** Whose data an archive holds. */
export const archiveSubject = z.object({ scope: z.enum(archiveScopes), subjectId: z.string() });
export type ArchiveSubject = z.infer<typeof archiveSubject>;

/** The key of the last record that was read. */
export const archiveCursor = z.array(z.union([z.string(), z.number()])).nullable();
export type ArchiveCursor = z.infer<typeof archiveCursor>;

/** A file that a record names: one that is stored, or an invoice to print. */
const archivedFile = z.union([
  z.object({ path: z.string(), fileKey: z.string() }),
  z.object({ path: z.string(), invoiceId: z.string() }),
]);
export type ArchivedFile = z.infer<typeof archivedFile>;

export const archivePage = z.object({
  /** Each is the JSON of one record. */
  records: z.array(z.string()),
  files: z.array(archivedFile),
  /** Null after the last page. */
  next: archiveCursor,
});
export type ArchivePage = z.infer<typeof archivePage>;
