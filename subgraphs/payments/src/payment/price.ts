import type { Billing, Fee } from '@parley/schema';
import { vatOn, type Taxpayer } from '../billing/vat';

export interface Recipient extends Taxpayer {
  researcherId: string;
  /** Null while they are missing. */
  details: Billing | null;
}

export interface Parties {
  platform: Taxpayer;
  organization: Taxpayer & { details: Billing | null };
  author: Recipient;
  collaborators: (Recipient & { percentage: number })[];
  fee: Fee;
  vatRates: Record<string, number>;
}

/** Rounds half up, in integers alone. */
const part = (amount: number, basisPoints: number) =>
  Number((BigInt(amount) * BigInt(basisPoints) + 5_000n) / 10_000n);

export const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** Collaborators' parts are rounded down, so the leftover cents are the author's. */
function split(amount: number, { author, collaborators }: Parties) {
  const theirs = collaborators.map((recipient) => ({
    recipient,
    amount: Math.floor((amount * recipient.percentage) / 100),
  }));
  const rest = amount - sum(theirs.map((share) => share.amount));
  return [{ recipient: author, amount: rest }, ...theirs].filter((share) => share.amount > 0);
}

/** Each researcher supplies their work and Parley the service, so each is taxed on its own. */
export function priceOf(amount: number, parties: Parties) {
  const { platform, organization, vatRates } = parties;
  const shares = split(amount, parties).map(({ recipient, amount }) => {
    const tax = vatOn(recipient, organization, vatRates);
    return { researcherId: recipient.researcherId, amount, vat: part(amount, tax.vatRate), ...tax };
  });
  const rewardVat = sum(shares.map(({ vat }) => vat));

  const { rate: feeRate, fixed: fixedFee } = parties.fee;
  const tax = vatOn(platform, organization, vatRates);
  const fee = part(amount, feeRate) + fixedFee;
  const feeVat = part(fee, tax.vatRate);
  const total = amount + rewardVat + fee + feeVat;
  return { amount, rewardVat, fee, feeVat, total, feeRate, fixedFee, ...tax, shares };
}

export type Price = ReturnType<typeof priceOf>;
