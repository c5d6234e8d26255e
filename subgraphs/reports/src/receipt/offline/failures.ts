// Their messages are for the person who checks, and quote nothing from the files.

/** The receipt, or the content given with it, is not what was signed. */
export class InvalidReceipt extends Error {}

/** Nothing can be said of the receipt, either way. */
export class UncheckableReceipt extends Error {}
