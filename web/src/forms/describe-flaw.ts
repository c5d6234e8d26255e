import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Flaw } from '@parley/schema';

export function describeFlaw({ code, detail = '' }: Flaw): string {
  const limit = Number(detail).toLocaleString(i18n.locale);
  switch (code) {
    case 'INVALID':
      return t`This is not valid.`;
    case 'REQUIRED':
      return t`This is required.`;
    case 'TOO_LONG':
      return t`Use at most ${limit} characters.`;
    case 'TOO_SMALL':
      return t`The minimum is ${limit}.`;
    case 'TOO_LARGE':
      return t`The maximum is ${limit}.`;
    case 'FORBIDDEN_CHARACTER':
      return t`Remove the invisible character ${detail}.`;
    case 'UNTITLED':
      return t`Give a title that describes the vulnerability.`;
    case 'REQUIRED_BELOW_TABLE':
      return t`Say why the reward is below the program’s table.`;
    case 'CVSS_VERSION':
      return t`Start the vector with CVSS:3.1/ or CVSS:3.0/.`;
    case 'CVSS_UNKNOWN_METRIC':
      return t`${detail} is not a CVSS metric.`;
    case 'CVSS_REPEATED_METRIC':
      return t`The metric ${detail} is given twice.`;
    case 'CVSS_INVALID_VALUE':
      return t`The metric ${detail} has a value that is not valid.`;
    case 'CVSS_MISSING_METRIC':
      return t`The metric ${detail} is missing.`;
    case 'TOO_SHORT':
      return t`Use at least ${limit} characters.`;
    case 'TOO_FEW':
      return t`Choose at least ${limit}.`;
    case 'TOO_MANY':
      return t`Choose at most ${limit}.`;
    case 'REPEATED':
      return t`Remove the repeated entry.`;
    case 'UNCHANGED':
      return t`Enter something different from the current one.`;
    case 'TAKEN':
      return t`You already use this name. Choose another.`;
    case 'USERNAME_TAKEN':
      return t`This username is taken. Choose another.`;
    case 'USERNAME_CHARACTERS':
      return t`Use only letters, digits, hyphens and &, with no spaces.`;
    case 'NAME_CHARACTERS':
      return t`Use only letters, spaces, apostrophes, hyphens and full stops.`;
    case 'INCOMPLETE_NAME':
      return t`Enter your first and last names, with a space between them.`;
    case 'COMPANY_NAME_CHARACTERS':
      return t`Use only letters, digits, spaces and these signs: - _ % ’ & . ,`;
    case 'NEEDS_LETTER':
      return t`Include at least one letter.`;
    case 'INVALID_EMAIL':
      return t`Enter one email address, such as name@example.com.`;
    case 'EMAIL_TAKEN':
      return t`Another account has this email address. Use a different one.`;
    case 'NEEDS_LOWER_CASE':
      return t`Add a lower-case letter.`;
    case 'NEEDS_UPPER_CASE':
      return t`Add an upper-case letter.`;
    case 'NEEDS_DIGIT':
      return t`Add a digit.`;
    case 'NEEDS_SPECIAL_CHARACTER':
      return t`Add a special character, such as ! or #.`;
    case 'COMMON_PASSWORD':
      return t`This password is too common. Choose another.`;
    case 'LEAKED_PASSWORD':
      return t`This password has appeared in a data breach. Choose another.`;
    case 'WRONG_PASSWORD':
      return t`This is not your password. Try again.`;
    case 'WRONG_CODE':
      return t`This code is wrong, expired or already used. Try a new one.`;
    case 'INVALID_PHONE':
      return t`Enter a valid phone number, such as +33 6 12 34 56 78.`;
    case 'NEEDS_CALLING_CODE':
      return t`Start with your country’s calling code, such as +33.`;
    case 'INVALID_COUNTRY':
      return t`Choose a country from the list.`;
    case 'INVALID_DATE':
      return t`Enter a date that exists.`;
    case 'DATE_NOT_AFTER':
      return t`Choose a date after the start date.`;
    case 'DATE_BEFORE':
      return t`Choose the start date or a later one.`;
    case 'IN_THE_PAST':
      return t`Choose a date in the future.`;
    case 'IN_THE_FUTURE':
      return t`Choose a date that is not in the future.`;
    case 'UNDER_AGE':
      return t`You must be 18 or older.`;
    case 'INVALID_URL':
      return t`Enter a valid address, such as https://example.com.`;
    case 'NEEDS_HTTP':
      return t`Start the address with https:// or http://.`;
    case 'URL_CREDENTIALS':
      return t`Remove the username and password from the address.`;
    case 'INVALID_HANDLE':
      return t`Enter your ${detail} username or the address of your profile.`;
  }
}
