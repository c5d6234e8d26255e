import { z } from 'zod';

/** The URL parameters of a paged list. A list with filters extends them. */
export const pageSearch = z.object({ after: z.string().optional() });
export type PageSearch = z.infer<typeof pageSearch>;
