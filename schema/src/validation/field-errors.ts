// The rules are written with zod's mini build, because every visitor's browser downloads them.

import * as z from 'zod/mini';

/** Every code of `extensions.fields`. */
const fieldErrorCodes = [
  'INVALID',
  'REQUIRED',
  'TOO_LONG',
  'TOO_SMALL',
  'TOO_LARGE',
  'FORBIDDEN_CHARACTER',
  'NOT_ASCII',
  'UNTITLED',
  'REQUIRED_BELOW_TABLE',
  'DEFERRED_ABOVE_TABLE',
  'CVSS_VERSION',
  'CVSS_UNKNOWN_METRIC',
  'CVSS_REPEATED_METRIC',
  'CVSS_INVALID_VALUE',
  'CVSS_MISSING_METRIC',
  'UNKNOWN_VULNERABILITY_TYPE',
  'UNKNOWN_WEAKNESS',
  'TOO_SHORT',
  'TOO_FEW',
  'TOO_MANY',
  'REPEATED',
  'UNCHANGED',
  'TAKEN',
  'USERNAME_TAKEN',
  'USERNAME_CHARACTERS',
  'NAME_CHARACTERS',
  'INCOMPLETE_NAME',
  'COMPANY_NAME_CHARACTERS',
  'NEEDS_LETTER',
  'INVALID_EMAIL',
  'EMAIL_TAKEN',
  'NEEDS_LOWER_CASE',
  'NEEDS_UPPER_CASE',
  'NEEDS_DIGIT',
  'NEEDS_SPECIAL_CHARACTER',
  'COMMON_PASSWORD',
  'LEAKED_PASSWORD',
  'WRONG_PASSWORD',
  'WRONG_CODE',
  'INVALID_PHONE',
  'NEEDS_CALLING_CODE',
  'INVALID_COUNTRY',
  'INVALID_DATE',
  'DATE_NOT_AFTER',
  'DATE_BEFORE',
  'DATE_TOO_EARLY',
  'IN_THE_PAST',
  'IN_THE_FUTURE',
  'TOO_LONG_AGO',
  'NOT_WITH',
  'UNDER_AGE',
  'INVALID_URL',
  'NEEDS_HTTP',
  'URL_CREDENTIALS',
  'INVALID_HANDLE',
  'UNKNOWN_USERNAME',
  'UNKNOWN_ATTACHMENT',
  'NOT_ONE_ADDRESS',
  'INVALID_DOMAIN',
  'INVALID_IP',
  'INVALID_IP_RANGE',
  'INVALID_PORT',
  'WILDCARD_POSITION',
  'WILDCARD_URL',
  'WILDCARD_NOT_ALLOWED',
  'IP_RANGE_NOT_ALLOWED',
  'PATH_NOT_ALLOWED',
  'PROTOCOL_NOT_ALLOWED',
  'PROGRAM_NAME_CHARACTERS',
  'PUNCTUATION',
  'DIGITS_NOT_ALLOWED',
  'IBAN_COUNTRY',
  'IBAN_LENGTH',
  'INVALID_IBAN',
  'INVALID_BIC',
  'BIC_REQUIRED',
  'INVALID_ACCOUNT_NUMBER',
  'INVALID_ABA',
  'INVALID_SORT_CODE',
  'VAT_NUMBER_PREFIX',
  'NEEDS_BILLING_ADDRESS',
  'COUNTRY_NOT_SERVED',
  'BUSINESS_ID_REQUIRED',
  'INVALID_SIRET',
  'FILE_TYPE',
  'FILE_TOO_LARGE',
  'FILE_TOO_SMALL',
  'EMPTY_FILE',
  'NOT_ASCENDING',
  'ALREADY_MEMBER',
  'ALREADY_INVITED',
  'NOT_A_MEMBER',
  'NOT_IN_STRIKE_FORCE',
  'DOMAIN_TAKEN',
  'NEEDS_HTTPS',
  'PRIVATE_ADDRESS',
  'NOT_A_PROVIDER',
  'TOO_MANY_STEPS',
  'NOT_AN_RSA_KEY',
  'NOT_FOR_THIS_SERVICE',
  'NOT_IN_TRACKER',
  'NEEDS_OTHER_FIELDS',
  'NOT_ON_SCREEN',
  'LABEL_HAS_SPACE',
  'NO_SINGLE_SIGN_ON',
  'NOT_FOR_THIS_TYPE',
  'FIXED_ON_APPROVAL',
  'FIXED_BY_MISSIONS',
  'CURRENCY_NOT_OFFERED',
  'NOT_IN_PLAN',
  'NEEDS_PERIMETERS',
  'OPEN_GROUP',
  'PUBLIC_GROUP',
  'NOT_IN_GROUPS',
  'ALREADY_IN_PROGRAM',
  'FIXED_ON_START',
  'NOT_YOUR_REPORT',
  'ONLY_FOR_DUPLICATE',
  'TWO_ORIGINALS',
  'NOT_AN_ORIGINAL',
  'AFTER_SUBMISSION',
  'NOT_ON_TEAM',
  'HAS_NOT_REPORTED',
  'UNKNOWN_LABEL',
  'UNKNOWN_PLACEHOLDER',
  'INVALID_TIME_ZONE',
  'NOT_ADMITTED',
  'INTERNAL_LINK',
  'CHOSEN_BY_AUTHOR',
  'INVALID_CVE',
  'INVALID_VERSION',
  'EMPTY_RANGE',
  'TAKES_ONLY_ADDRESSES',
  'NESTED_TOO_DEEP',
  'LINE_TOO_LONG',
] as const;

export type FieldErrorCode = (typeof fieldErrorCodes)[number];

/** What is wrong with a value. `detail` is the limit, metric or character that the code is about. */
export interface Flaw {
  code: FieldErrorCode;
  detail?: string;
}

export interface FieldError extends Flaw {
  /** The argument, or the field of `input`; nested names are joined by dots. */
  path: string;
  /** In a list that was split into entries, the one that is wrong. */
  entry?: string;
}

export function isFieldErrorCode(code: unknown): code is FieldErrorCode {
  return fieldErrorCodes.some((known) => known === code);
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
      const { detail, entry }: Record<string, unknown> =
        (issue.code === 'custom' && issue.params) || {};
      return {
        path: issue.path.join('.'),
        code: isFieldErrorCode(issue.message) ? issue.message : 'INVALID',
        ...(typeof detail === 'string' && { detail }),
        ...(typeof entry === 'string' && { entry }),
      };
    })
    .filter(({ path }, index, all) => all.findIndex((other) => other.path === path) === index);
}
