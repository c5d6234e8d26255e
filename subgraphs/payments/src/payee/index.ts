import type { Feature } from '@parley/kit';
import { erasePayee } from './erase-payee';
import { PayeeResolver, UserPayeeResolver } from './payee.resolver';
import { payeeView } from './payee.views';

export const payeeFeature: Feature = {
  resolvers: [UserPayeeResolver, PayeeResolver],
  views: [payeeView],
  consumers: [erasePayee],
};
