import { platformCountry, vatRate } from '../billing/vat';

export interface Parties {
  organization: { country: string; feeRate: number; fixedFee: number };
  researcher: { country: string; subjectToVat: boolean };
}

/** Rounds half up, in integers alone. */
const share = (amount: number, basisPoints: number) =>
  Number((BigInt(amount) * BigInt(basisPoints) + 5_000n) / 10_000n);

/** The researcher supplies the report and Parley the service, so each is taxed on its own. */
export function priceReward(amount: number, { organization, researcher }: Parties) {
  const { country, feeRate, fixedFee } = organization;
  const rewardVatRate = researcher.subjectToVat ? vatRate(researcher.country, country) : 0;
  const feeVatRate = vatRate(platformCountry, country);

  const rewardVat = share(amount, rewardVatRate);
  const fee = share(amount, feeRate) + fixedFee;
  const feeVat = share(fee, feeVatRate);
  return {
    price: { amount, rewardVat, fee, feeVat, total: amount + rewardVat + fee + feeVat },
    rates: { rewardVatRate, feeRate, fixedFee, feeVatRate },
  };
}

export type Price = ReturnType<typeof priceReward>['price'];
