import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { formatted } from './text';

function toE164(typed: string): string | undefined {
  const phone = parsePhoneNumberFromString(typed, { extract: false });
  return phone?.isValid() && !phone.ext ? phone.number : undefined;
}

/** An international number, as in `+33 6 12 34 56 78`. Gives its E.164 form. */
export const phoneNumber = formatted({
  maxCharacters: 40,
  tidy: (value) => {
    // Address books wrap the numbers that they copy in direction marks.
    const bare = value
      .replace(/\p{Format}/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
    const international = bare.replace(/^00/, '+').replace(/^\(\+/, '+(');
    return toE164(international) ?? international;
  },
  findFlaw: (value) => {
    if (toE164(value)) return undefined;
    return { code: /^[\d(]/.test(value) ? 'NEEDS_CALLING_CODE' : 'INVALID_PHONE' };
  },
});
