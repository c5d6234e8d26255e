/** Where an installation publishes the keys that verify its receipts. */
export const receiptKeysPath = '/.well-known/parley-receipt-keys.json';
