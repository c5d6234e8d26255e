import { everyone } from './people';

export const receiptOperations = {
  receiptKeys: { who: everyone },
  'GET /.well-known/parley-receipt-keys.json': { who: everyone },
};
