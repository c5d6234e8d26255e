import { loader } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { bills } from './invoice.table';

export const billOf = loader(({ db }, ids) =>
  db.select().from(bills).where(inArray(bills.id, ids)),
);
