// Checks a receipt with nothing but the files that it is given.

export type { HashedContent, ReceiptClaims } from '../receipt.format';
export { checkContent, checkReceipt } from './check-receipt';
export { InvalidReceipt, UncheckableReceipt } from './failures';
export { readTrustedKeys } from './trusted-keys';
