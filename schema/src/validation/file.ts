import * as z from 'zod/mini';
import type { SettableLimits } from '../limits';
import { rule, type Flaw } from './field-errors';

const kilobyte = 1024;

const typeNames = {
  'application/pdf': 'PDF',
  'image/gif': 'GIF',
  'image/jpeg': 'JPEG',
  'image/png': 'PNG',
};

interface SizeBounds {
  minKB?: number;
  maxKB: number;
}

/** Rounds away from the bound, so that a refused size never reads the same as the bound. */
function findFileSizeFlaw(bytes: number, { minKB = 0, maxKB }: SizeBounds): Flaw | undefined {
  const size = bytes / kilobyte;
  if (size > maxKB) return { code: 'FILE_TOO_LARGE', detail: `${Math.ceil(size)}/${maxKB}` };
  if (size < minKB) return { code: 'FILE_TOO_SMALL', detail: `${Math.floor(size)}/${minKB}` };
  return bytes === 0 ? { code: 'EMPTY_FILE' } : undefined;
}

/** A browser's `File` fits. A server must take `type` from the bytes, and not from the sender. */
interface FileFacts {
  type: string;
  size: number;
}

const fileFacts = z.object({ type: z.string(), size: z.int() });

export const fileOf = (types: (keyof typeof typeNames)[], bounds: SizeBounds) =>
  z
    // Unlike an object schema, this gives back the file itself.
    .custom<FileFacts>((file) => fileFacts.safeParse(file).success, 'REQUIRED')
    .check(
      rule((file: FileFacts) =>
        types.some((type) => type === file.type)
          ? findFileSizeFlaw(file.size, bounds)
          : { code: 'FILE_TYPE', detail: types.map((type) => typeNames[type]).join(', ') },
      ),
    );

export const imageFile = fileOf(['image/png', 'image/jpeg', 'image/gif'], { maxKB: 2 * 1024 });

export const identityDocumentFile = (
  limits: Pick<SettableLimits, 'identityDocumentLeastKilobytes' | 'identityDocumentMegabytes'>,
) =>
  fileOf(['application/pdf', 'image/jpeg', 'image/png'], {
    minKB: limits.identityDocumentLeastKilobytes,
    maxKB: limits.identityDocumentMegabytes * 1024,
  });
