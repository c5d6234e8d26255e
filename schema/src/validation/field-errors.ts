// The rules are written with zod's mini build, because every visitor's browser downloads them.

import * as z from 'zod/mini';

/** Every code of `extensions.fields`, with the end of a sentence that starts with the field. */
export const fieldErrorCatalogue = {
  INVALID: 'is not valid',
  REQUIRED: 'is required',
  TOO_LONG: 'is longer than {detail} characters',
  TOO_SMALL: 'is less than {detail}',
  TOO_LARGE: 'is more than {detail}',
  FORBIDDEN_CHARACTER: 'holds the character {detail}, which is not allowed there',
  UNTITLED: 'must describe the vulnerability',
  REQUIRED_BELOW_TABLE: "is required for an amount below the program's reward table",
  CVSS_VERSION: 'must start with CVSS:3.1/ or CVSS:3.0/',
  CVSS_UNKNOWN_METRIC: 'has the unknown metric {detail}',
  CVSS_REPEATED_METRIC: 'gives the metric {detail} twice',
  CVSS_INVALID_VALUE: 'has an invalid value for the metric {detail}',
  CVSS_MISSING_METRIC: 'lacks the metric {detail}',
  TOO_SHORT: 'is shorter than {detail} characters',
  TOO_FEW: 'has too few items: the minimum is {detail}',
  TOO_MANY: 'has too many items: the maximum is {detail}',
  REPEATED: 'holds the same item twice',
  UNCHANGED: 'is the same as the present value',
  TAKEN: 'is already the name of another of yours',
  USERNAME_TAKEN: 'is taken',
  USERNAME_CHARACTERS: 'may hold only letters, digits, - and &',
  NAME_CHARACTERS: 'may hold only letters, spaces, apostrophes, hyphens and full stops',
  INCOMPLETE_NAME: 'must have at least two words',
  COMPANY_NAME_CHARACTERS: "may hold only letters, digits, spaces and - _ % ' & . ,",
  NEEDS_LETTER: 'must hold a letter',
  INVALID_EMAIL: 'must be one plain email address',
  EMAIL_TAKEN: 'belongs to another account',
  NEEDS_LOWER_CASE: 'must hold a lower-case letter',
  NEEDS_UPPER_CASE: 'must hold an upper-case letter',
  NEEDS_DIGIT: 'must hold a digit',
  NEEDS_SPECIAL_CHARACTER: 'must hold a special character',
  COMMON_PASSWORD: 'is too common',
  LEAKED_PASSWORD: 'has appeared in a data breach',
  WRONG_PASSWORD: 'is not your password',
  WRONG_CODE: 'is wrong, expired or already used',
  INVALID_PHONE: 'is not a valid phone number',
  NEEDS_CALLING_CODE: 'must start with + and a country calling code',
  INVALID_COUNTRY: 'is not an ISO 3166-1 alpha-2 code',
  INVALID_DATE: 'must be a date that exists, as YYYY-MM-DD',
  DATE_NOT_AFTER: 'must be after the start date',
  DATE_BEFORE: 'must not be before the start date',
  IN_THE_PAST: 'is in the past',
  IN_THE_FUTURE: 'is in the future',
  UNDER_AGE: 'must be at least 18 years ago',
  INVALID_URL: 'is not a valid URL',
  NEEDS_HTTP: 'must start with https:// or http://',
  URL_CREDENTIALS: 'must not hold a username or password',
  INVALID_HANDLE: 'is not a profile name or address of {detail}',
  NOT_ONE_ADDRESS: 'must be one address, with no spaces',
  INVALID_DOMAIN: 'has no valid domain name',
  INVALID_IP: 'has no valid IP address',
  INVALID_IP_RANGE: 'is not a range in CIDR notation',
  INVALID_PORT: 'must have a port from 1 to 65535',
  WILDCARD_POSITION: 'may have a wildcard only as its whole first label',
  WILDCARD_URL: 'must not mix a wildcard with a protocol, port or path',
  WILDCARD_NOT_ALLOWED: 'must not have a wildcard',
  IP_RANGE_NOT_ALLOWED: 'must not be an IP range',
  PATH_NOT_ALLOWED: 'must not have a path',
  PROTOCOL_NOT_ALLOWED: 'must not have a protocol',
  PROGRAM_NAME_CHARACTERS: 'may hold only letters, digits, spaces, - and &',
  PUNCTUATION: 'may hold only letters, digits and common punctuation',
  DIGITS_NOT_ALLOWED: 'must not hold digits',
  IBAN_COUNTRY: 'must start with the code of a country that has IBANs',
  IBAN_LENGTH: 'must have {detail} characters in that country',
  INVALID_IBAN: 'is not a valid IBAN',
  INVALID_BIC: 'is not a valid BIC',
  BIC_REQUIRED: 'is required without an IBAN',
  NEEDS_BILLING_ADDRESS: 'needs a complete billing address',
  COUNTRY_NOT_AUTHORISED: 'is not served by the payment provider',
  BUSINESS_ID_REQUIRED: 'is required in the European Union',
  INVALID_SIRET: 'is not a valid SIREN or SIRET',
  FILE_TYPE: 'must be one of {detail}',
  FILE_TOO_LARGE: 'is too large (size/maximum: {detail} KB)',
  FILE_TOO_SMALL: 'is too small (size/minimum: {detail} KB)',
  EMPTY_FILE: 'is empty',
  NOT_ASCENDING: 'must be more than the reward of the severity below',
} as const;

export type FieldErrorCode = keyof typeof fieldErrorCatalogue;

/** What is wrong with a value. `detail` is the limit, metric or character that the code is about. */
export interface Flaw {
  code: FieldErrorCode;
  detail?: string;
}

export interface FieldError extends Flaw {
  /** The argument, or the field of `input`; nested names are joined by dots. */
  path: string;
}

export function isFieldErrorCode(code: unknown): code is FieldErrorCode {
  return typeof code === 'string' && Object.hasOwn(fieldErrorCatalogue, code);
}

/** A schema that turns `Input` into `Output`, or fails with field error codes as its messages. */
export type Rules<Output, Input = unknown> = z.ZodMiniType<Output, Input>;

/** Turns a function that finds a value's flaw into a check. */
export const rule = <Value>(findFlaw: (value: Value) => Flaw | undefined) =>
  z.superRefine((value: Value, context) => {
    const flaw = findFlaw(value);
    if (flaw) context.addIssue({ code: 'custom', message: flaw.code, params: flaw });
  });

/** The same for a check of a whole object, whose error goes on one of its fields. */
export const fieldRule = <Value>(field: string, findFlaw: (value: Value) => Flaw | undefined) =>
  z.superRefine((value: Value, context) => {
    const flaw = findFlaw(value);
    if (flaw) context.addIssue({ code: 'custom', message: flaw.code, params: flaw, path: [field] });
  });

/** The first error of each field. */
export function fieldErrorsOf({ issues }: z.core.$ZodError): FieldError[] {
  return issues
    .map((issue): FieldError => {
      const detail: unknown = issue.code === 'custom' ? issue.params?.detail : undefined;
      return {
        path: issue.path.join('.'),
        code: isFieldErrorCode(issue.message) ? issue.message : 'INVALID',
        ...(typeof detail === 'string' && { detail }),
      };
    })
    .filter(({ path }, index, all) => all.findIndex((other) => other.path === path) === index);
}

export function describeFieldError({ path, code, detail = '' }: FieldError): string {
  return `${path} ${fieldErrorCatalogue[code].replace('{detail}', () => detail)}.`;
}
