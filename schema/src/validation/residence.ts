import * as z from 'zod/mini';
import { businessId, sirenOrSiret } from './business-id';
import { countryCode } from './country';
import { calendarDate, isAdultOn } from './dates';
import { fieldRule, rule, type Flaw } from './field-errors';
import { orEmpty } from './text';

/** France, with its parts that are in the European Union under a code of their own. */
const france = new Set('FR GF GP MF MQ RE YT'.split(' '));

/** The 27 members, and Finland's Åland Islands. */
const europeanUnion = new Set([
  ...france,
  ...'AT AX BE BG CY CZ DE DK EE ES FI GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' '),
]);

export const adultBirthDate = (today: string) =>
  calendarDate.check(
    rule((birthDate: string) => {
      if (birthDate > today) return { code: 'IN_THE_FUTURE' };
      return isAdultOn(birthDate, today) ? undefined : { code: 'UNDER_AGE' };
    }),
  );

function findBusinessIdFlaw(person: { country: string; businessId: string }): Flaw | undefined {
  if (!europeanUnion.has(person.country)) return undefined;
  if (person.businessId === '') return { code: 'BUSINESS_ID_REQUIRED' };
  return france.has(person.country) && !sirenOrSiret.safeParse(person.businessId).success
    ? { code: 'INVALID_SIRET' }
    : undefined;
}

/** Who may be paid. The countries are those that the payment provider serves. */
export const ageAndResidenceRules = (today: string, authorisedCountries: readonly string[]) =>
  z
    .object({
      birthDate: adultBirthDate(today),
      country: countryCode.check(
        z.refine((country) => authorisedCountries.includes(country), 'COUNTRY_NOT_AUTHORISED'),
      ),
      businessId: orEmpty(businessId),
    })
    .check(fieldRule('businessId', findBusinessIdFlaw));
