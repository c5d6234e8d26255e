import { z } from 'zod';

export const storedFile = z.object({ name: z.string(), fileKey: z.string(), size: z.int() });
export const storedImage = z.object({ fileKey: z.string(), size: z.int(), type: z.string() });
export const programUpload = z.object({ programId: z.string(), name: z.string() });
export const rows = z.array(z.array(z.string()));
