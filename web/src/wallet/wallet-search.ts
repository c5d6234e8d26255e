import { z } from 'zod';
import { pageSearch } from '../lists/page-search';

export const walletSearch = pageSearch.extend({ currency: z.string().optional() });
export type WalletSearch = z.infer<typeof walletSearch>;
