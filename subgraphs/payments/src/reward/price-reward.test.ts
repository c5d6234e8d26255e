import fc from 'fast-check';
import { expect, test } from 'vitest';
import { priceReward } from './price-reward';

const parties = (customer, supplier, subjectToVat, fee = {}) => ({
  organization: { country: customer, feeRate: 2500, fixedFee: 0, ...fee },
  researcher: { country: supplier, subjectToVat },
});

test.each`
  organization | researcher | subject  | rewardVat | feeVat | total
  ${'FR'}      | ${'FR'}    | ${false} | ${0}      | ${50}  | ${1300}
  ${'FR'}      | ${'FR'}    | ${true}  | ${200}    | ${50}  | ${1500}
  ${'FR'}      | ${'DE'}    | ${true}  | ${0}      | ${50}  | ${1300}
  ${'DE'}      | ${'DE'}    | ${true}  | ${190}    | ${0}   | ${1440}
  ${'DE'}      | ${'FR'}    | ${true}  | ${0}      | ${0}   | ${1250}
  ${'US'}      | ${'US'}    | ${true}  | ${0}      | ${0}   | ${1250}
`(
  '1,000 from $organization to $researcher (subject to VAT: $subject) costs $total',
  ({ organization, researcher, subject, rewardVat, feeVat, total }) => {
    expect(priceReward(1000_00, parties(organization, researcher, subject)).price).toEqual({
      amount: 1000_00,
      rewardVat: rewardVat * 100,
      fee: 250_00,
      feeVat: feeVat * 100,
      total: total * 100,
    });
  },
);

test('the fee is rounded half up, and taxed with its fixed part', () => {
  expect(priceReward(10, parties('FR', 'FR', false)).price).toMatchObject({ fee: 3, feeVat: 1 });
  expect(priceReward(9, parties('FR', 'FR', false)).price).toMatchObject({ fee: 2, feeVat: 0 });
  expect(priceReward(400, parties('FR', 'FR', false, { fixedFee: 50 })).price).toMatchObject({
    fee: 150,
    feeVat: 30,
  });
});

test('for any amount, each part is whole and within half a cent of exact', () => {
  const property = fc.property(fc.integer({ min: 1, max: 1e9 }), (amount) => {
    const { rewardVat, fee, feeVat, total } = priceReward(amount, parties('FR', 'FR', true)).price;
    expect([rewardVat, fee, feeVat].every(Number.isInteger)).toBe(true);
    expect(Math.abs(fee * 4 - amount)).toBeLessThanOrEqual(2);
    expect(Math.abs(rewardVat * 5 - amount)).toBeLessThanOrEqual(2);
    expect(Math.abs(feeVat * 5 - fee)).toBeLessThanOrEqual(2);
    expect(total).toBe(amount + rewardVat + fee + feeVat);
  });
  fc.assert(property, { seed: 1300 });
});
