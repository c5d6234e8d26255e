import { t } from '@lingui/core/macro';
import type { Flaw } from '@parley/schema';
import { withSupportEmail } from '../errors/support-email';
import { formatCount } from '../locales/format-count';

export function describeFlaw({ code, detail = '' }: Flaw): string {
  // A file's detail is its size and then the limit; any other gives the limit alone.
  const [size = '', limit = size] = detail.split('/').map((number) => formatCount(Number(number)));
  switch (code) {
    case 'INVALID':
    case 'NOT_WITH':
    case 'TOO_LONG_AGO':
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
    case 'NOT_ASCII':
      return t`Use only unaccented letters, digits and common punctuation.`;
    case 'UNTITLED':
      return t`Give a title that describes the vulnerability.`;
    case 'REQUIRED_BELOW_TABLE':
      return t`Say why the reward is below the program’s table.`;
    case 'DEFERRED_ABOVE_TABLE':
      return t`Defer the table’s amount at most. You can add the rest as a bonus once it is paid.`;
    case 'UNKNOWN_VULNERABILITY_TYPE':
    case 'UNKNOWN_WEAKNESS':
      return t`Choose one from the list.`;
    case 'CVSS_VERSION':
      return t`Start the vector with CVSS:4.0/, CVSS:3.1/ or CVSS:3.0/.`;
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
    case 'ALREADY_MEMBER':
      return t`This person is already a member.`;
    case 'ALREADY_INVITED':
      return t`This address has already been invited. You can send the invitation again.`;
    case 'NOT_A_MEMBER':
      return t`Choose one of the members.`;
    case 'NOT_IN_STRIKE_FORCE':
      return t`Choose a member of the Strike Force.`;
    case 'DOMAIN_TAKEN':
      return t`Another organization has verified this domain.`;
    case 'NEEDS_HTTPS':
      return t`Start the address with https://.`;
    case 'PRIVATE_ADDRESS':
      return t`This address leads to a private network, which Parley does not call.`;
    case 'TOO_MANY_STEPS':
      return t`That makes more than ${limit} steps. Choose longer steps, or fewer days.`;
    case 'NOT_AN_RSA_KEY':
      return t`Paste an RSA private key of 2,048 bits or more, in PEM form, without a passphrase.`;
    case 'NOT_FOR_THIS_SERVICE':
      return t`This is not a setting of this service.`;
    case 'NOT_IN_TRACKER':
      return t`The connected account cannot use this one.`;
    case 'NEEDS_OTHER_FIELDS':
      return t`Jira requires fields that Parley does not fill in: ${detail}. Give them a default value, or choose another type.`;
    case 'NOT_ON_SCREEN':
      return t`Jira’s screen for creating this type of issue lacks the field ${detail}.`;
    case 'LABEL_HAS_SPACE':
      return t`A Jira label cannot hold a space: ${detail}.`;
    case 'NOT_A_PROVIDER':
      return t`No OpenID Connect provider answers at this address.`;
    case 'NO_SINGLE_SIGN_ON':
      return t`Single sign-on is not set up for this address.`;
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
    case 'DATE_TOO_EARLY':
      return t`Choose a date in ${detail} or later.`;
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
    case 'UNKNOWN_ATTACHMENT':
      return t`One of these files is no longer available. Remove it, and add it again.`;
    case 'UNKNOWN_USERNAME':
      return t`Nobody has the username ${detail}.`;
    case 'INVALID_HANDLE':
      return t`Enter your ${detail} username or the address of your profile.`;
    case 'NOT_ONE_ADDRESS':
      return t`Enter a single address, with no spaces or comments.`;
    case 'INVALID_DOMAIN':
      return t`Enter a full domain name, such as example.com.`;
    case 'INVALID_IP':
      return t`Enter a valid IP address, such as 192.0.2.1 or [2001:db8::1].`;
    case 'INVALID_IP_RANGE':
      return t`Write the range in CIDR notation, such as 192.0.2.0/24.`;
    case 'INVALID_PORT':
      return t`Use a port from 1 to 65535.`;
    case 'WILDCARD_POSITION':
      return t`Put the wildcard alone at the start, as in *.example.com.`;
    case 'WILDCARD_URL':
      return t`Use a wildcard only with a bare domain, as in *.example.com.`;
    case 'WILDCARD_NOT_ALLOWED':
      return t`Remove the wildcard.`;
    case 'IP_RANGE_NOT_ALLOWED':
      return t`Enter one address, not a range.`;
    case 'PATH_NOT_ALLOWED':
      return t`Remove the path from the address.`;
    case 'PROTOCOL_NOT_ALLOWED':
      return t`Remove https:// or http:// from the address.`;
    case 'PROGRAM_NAME_CHARACTERS':
      return t`Use only letters, digits, spaces, hyphens and &.`;
    case 'PUNCTUATION':
      return t`Use only letters, digits and common punctuation.`;
    case 'DIGITS_NOT_ALLOWED':
      return t`Remove the digits.`;
    case 'IBAN_COUNTRY':
      return t`Start the IBAN with its country’s code, such as FR.`;
    case 'IBAN_LENGTH':
      return t`Enter the ${limit} characters of this country’s IBAN.`;
    case 'INVALID_IBAN':
      return t`This IBAN is not valid. Check it for a typing mistake.`;
    case 'INVALID_BIC':
      return t`Enter a valid BIC, of 8 or 11 characters.`;
    case 'BIC_REQUIRED':
      return t`Enter the BIC, which an account without an IBAN needs.`;
    case 'INVALID_ACCOUNT_NUMBER':
      return t`This is not a number of that type of account.`;
    case 'INVALID_ABA':
      return t`This is not a valid ABA routing number. It has nine digits.`;
    case 'INVALID_SORT_CODE':
      return t`A sort code has six digits.`;
    case 'VAT_NUMBER_PREFIX':
      return t`In this country, a VAT number starts with ${detail}.`;
    case 'NEEDS_BILLING_ADDRESS':
      return t`Complete your billing address first.`;
    case 'COUNTRY_NOT_SERVED':
      return withSupportEmail(
        t`The payment provider does not serve this country. Contact support.`,
      );
    case 'BUSINESS_ID_REQUIRED':
      return t`Enter your business number, which EU residents need.`;
    case 'INVALID_SIRET':
      return t`Enter a valid SIREN (9 digits) or SIRET (14 digits).`;
    case 'FILE_TYPE':
      return t`Choose a file of one of these types: ${detail}.`;
    case 'FILE_TOO_LARGE':
      return t`This file is ${size} KB. Choose one of at most ${limit} KB.`;
    case 'FILE_TOO_SMALL':
      return t`This file is ${size} KB. Choose one of at least ${limit} KB.`;
    case 'EMPTY_FILE':
      return t`This file is empty. Choose another.`;
    case 'NOT_FOR_THIS_TYPE':
      return t`This does not apply to this type of program.`;
    case 'FIXED_ON_APPROVAL':
      return t`This was fixed when the program was approved.`;
    case 'FIXED_BY_MISSIONS':
      return t`Pentesters are invited for an amount in the present currency. Delete their invitations first.`;
    case 'CURRENCY_NOT_OFFERED':
      return t`This platform does not offer this currency.`;
    case 'NOT_IN_PLAN':
      return t`Your plan does not include this.`;
    case 'NEEDS_PERIMETERS':
      return t`Give the asset monitoring perimeters first.`;
    case 'OPEN_GROUP':
      return t`A pentest takes only groups that are on invitation.`;
    case 'PUBLIC_GROUP':
      return t`On this platform, only the Strike Force can take part in a bug bounty.`;
    case 'NOT_IN_GROUPS':
      return t`This is not a researcher in one of the program’s groups on invitation.`;
    case 'ALREADY_IN_PROGRAM':
      return t`This researcher is already invited.`;
    case 'FIXED_ON_START':
      return t`This was fixed when the program started.`;
    case 'TAKES_ONLY_ADDRESSES':
      return t`This asset takes only addresses, which some of the program’s targets are not.`;
    case 'NOT_YOUR_REPORT':
      return t`Link only reports that you have submitted to this program.`;
    case 'ONLY_FOR_DUPLICATE':
      return t`Only a duplicate has an original.`;
    case 'TWO_ORIGINALS':
      return t`Cite a report or a reference, not both.`;
    case 'NOT_AN_ORIGINAL':
      return t`Choose an earlier report of this organization that is not a duplicate.`;
    case 'AFTER_SUBMISSION':
      return t`This is after the report was submitted.`;
    case 'NOT_ON_TEAM':
      return t`Choose someone on the program’s team.`;
    case 'HAS_NOT_REPORTED':
      return t`Choose a researcher who has reported to this program.`;
    case 'UNKNOWN_LABEL':
      return t`One of these labels has been deleted, or belongs to another organization.`;
    case 'UNKNOWN_PLACEHOLDER':
      return t`${detail} is not a known placeholder.`;
    case 'INVALID_TIME_ZONE':
      return t`Choose a time zone, such as Europe/Paris.`;
    case 'INTERNAL_LINK':
      return t`Remove the link that holds ${detail}: the report and its files stay private.`;
    case 'CHOSEN_BY_AUTHOR':
      return t`Only the researcher can choose this name.`;
    case 'INVALID_CVE':
      return t`Enter a CVE id such as CVE-2026-12345.`;
    case 'INVALID_VERSION':
      return t`Enter one version in each box, such as 2.4.1.`;
    case 'EMPTY_RANGE':
      return t`A version cannot be both affected and fixed.`;
    case 'NOT_ADMITTED':
      return t`No other researcher in this program has this username.`;
    case 'NESTED_TOO_DEEP':
      return t`“${detail}” is nested too deep. Use at most four levels.`;
    case 'LINE_TOO_LONG':
      return t`The line that starts with “${detail}” is too long.`;
    case 'NOT_ASCENDING':
      return t`Enter more than the reward for the severity below.`;
  }
}
