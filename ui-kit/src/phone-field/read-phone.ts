import { AsYouType, getCountryCallingCode, type CountryCode } from 'libphonenumber-js/min';

export interface Phone {
  country: CountryCode;
  /** E.164, or empty. */
  value: string;
  /** As people write it within its country, once it is whole. */
  national: string | undefined;
}

/** Reads a national number as one of `country`. An international one names its own. */
export function readPhone(text: string, country: CountryCode): Phone {
  const reader = new AsYouType(country);
  reader.input(text.replace(/^[^\d+]+/, ''));
  const number = reader.getNumber();
  const isAbroad =
    reader.isInternational() && number?.countryCallingCode !== getCountryCallingCode(country);
  const found = reader.getCountry() ?? (isAbroad ? number?.getPossibleCountries()[0] : country);
  return {
    country: found ?? country,
    value: reader.getNumberValue() ?? '',
    national: found && number?.isPossible() ? number.formatNational() : undefined,
  };
}
