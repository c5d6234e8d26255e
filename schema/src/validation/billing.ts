import { rule } from './field-errors';

type BillingAddress = Partial<Record<'address' | 'city' | 'postalCode' | 'country', string | null>>;

const isComplete = ({ address, city, postalCode, country }: BillingAddress) =>
  [address, city, postalCode, country].every((part) => part?.trim());

/** An owner may be named, or the box ticked, only once the billing address is complete. */
export const paymentMethodOwnerCheck = (billingAddress: BillingAddress | null) =>
  rule((owner: string | boolean) =>
    owner && !isComplete(billingAddress ?? {}) ? { code: 'NEEDS_BILLING_ADDRESS' } : undefined,
  );
