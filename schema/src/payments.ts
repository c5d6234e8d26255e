// The words of money that tables, the API and the screens share. Values are stored: add, never rename.

export const paymentProviders = ['BANK_TRANSFER', 'MANGOPAY'] as const;
export type PaymentProvider = (typeof paymentProviders)[number];

/** What an organization pays researchers for. */
export const paymentKinds = ['REWARD', 'BONUS', 'MISSION'] as const;
export type PaymentKind = (typeof paymentKinds)[number];

/** A researcher is light until their identity is verified, and can be paid only once regular. */
export const researcherStatuses = ['LIGHT', 'REGULAR'] as const;
export type ResearcherStatus = (typeof researcherStatuses)[number];

export const identityCheckStatuses = ['PENDING', 'VALIDATED', 'REFUSED', 'OUT_OF_DATE'] as const;
export type IdentityCheckStatus = (typeof identityCheckStatuses)[number];

export const identityRefusalReasons = [
  'UNREADABLE',
  'NOT_ACCEPTED',
  'EXPIRED',
  'INCOMPLETE',
  'MISSING',
  'MISMATCHED_DATA',
  'MISMATCHED_ACCOUNT_DATA',
  'OTHER',
] as const;
export type IdentityRefusalReason = (typeof identityRefusalReasons)[number];

export const bankAccountTypes = ['IBAN', 'ABA', 'SORT_CODE', 'OTHER'] as const;
export type BankAccountType = (typeof bankAccountTypes)[number];

export const bankAccountStatuses = ['PENDING', 'ACTIVE'] as const;
export type BankAccountStatus = (typeof bankAccountStatuses)[number];

export const refillStatuses = ['PENDING', 'CONFIRMED', 'CANCELLED'] as const;
export type RefillStatus = (typeof refillStatuses)[number];

export const invoiceKinds = ['FEES', 'SELF_BILLED'] as const;
export type InvoiceKind = (typeof invoiceKinds)[number];

export const invoiceStatuses = ['PAYABLE', 'PROCESSING', 'PAID', 'CANCELLED'] as const;
export type InvoiceStatus = (typeof invoiceStatuses)[number];

export const invoiceSortFields = ['MONTH', 'TOTAL_DUE'] as const;
export type InvoiceSortField = (typeof invoiceSortFields)[number];

/** A researcher's earnings, or an organization's unused balance. */
export const payoutKinds = ['PAYOUT', 'REFUND'] as const;
export type PayoutKind = (typeof payoutKinds)[number];

export const payoutStatuses = ['PENDING', 'SENT', 'PAID', 'FAILED', 'RETURNED'] as const;
export type PayoutStatus = (typeof payoutStatuses)[number];

export const vatTreatments = ['STANDARD', 'REVERSE_CHARGE', 'OUTSIDE_EU', 'EXEMPT'] as const;
export type VatTreatment = (typeof vatTreatments)[number];
