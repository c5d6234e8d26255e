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
