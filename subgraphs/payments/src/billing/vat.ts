export const platformCountry = 'FR';

/** The standard rates of the EU's member states, in basis points. */
// prettier-ignore
const standardRates: Record<string, number> = {
  AT: 2000, BE: 2100, BG: 2000, CY: 1900, CZ: 2100, DE: 1900, DK: 2500, EE: 2400, ES: 2100,
  FI: 2550, FR: 2000, GR: 2400, HR: 2500, HU: 2700, IE: 2300, IT: 2200, LT: 2100, LU: 1700,
  LV: 2100, MT: 1800, NL: 2100, PL: 2300, PT: 2300, RO: 2100, SE: 2500, SI: 2200, SK: 2300,
};

/**
 * A supplier charges VAT only to a customer in its own country. A business elsewhere in the EU
 * accounts for the VAT itself, and outside the EU there is none.
 */
export function vatRate(supplierCountry: string, customerCountry: string): number {
  return supplierCountry === customerCountry ? (standardRates[supplierCountry] ?? 0) : 0;
}
