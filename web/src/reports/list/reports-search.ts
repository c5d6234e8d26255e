import { z } from 'zod';
import { pageSearch } from '../../lists/page-search';

export const reportsSearch = pageSearch.extend({
  search: z.string().optional(),
  program: z.string().optional(),
});
export type ReportsSearch = z.infer<typeof reportsSearch>;
