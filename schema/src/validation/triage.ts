import * as z from 'zod/mini';
import { limits } from '../limits';
import { findUnknownPlaceholder } from '../placeholders';
import { fieldRule, rule } from './field-errors';
import { wholeNumber } from './rating';
import { formatted, required, text } from './text';
import { timeZoneName } from './time-zone';

const statement = required(text(limits.statementCharacters));

const name = (maxCharacters: number) =>
  formatted({ maxCharacters, tidy: (value) => value.normalize().replaceAll(/ +/g, ' ') });

/** Null or left out, there is none. */
const upTo = (max: number) =>
  z.pipe(
    z.nullish(wholeNumber(1, max)),
    z.transform((value) => value ?? null),
  );

const targetDays = upTo(limits.targetDays);

export const responseTargetRules = z.object({
  firstResponseDays: targetDays,
  reviewDays: targetDays,
  rewardDays: targetDays,
  criticalFixDays: targetDays,
  highFixDays: targetDays,
  mediumFixDays: targetDays,
  lowFixDays: targetDays,
  countsBusinessDays: z.boolean(),
  timeZone: timeZoneName,
});
export type ResponseTargets = z.infer<typeof responseTargetRules>;

export const intakeLimitRules = z
  .object({ openReports: upTo(1_000), openReportsWithoutValid: upTo(1_000) })
  .check(
    fieldRule('openReportsWithoutValid', ({ openReports, openReportsWithoutValid }) =>
      openReports !== null && (openReportsWithoutValid ?? 0) > openReports
        ? { code: 'TOO_LARGE', detail: String(openReports) }
        : undefined,
    ),
  );
export type IntakeLimits = z.infer<typeof intakeLimitRules>;

export const banRules = z.object({ reason: required(text(1_000)), days: upTo(3_650) });

export const questionRules = z.object({ question: statement });

export const labelRules = z.object({ name: name(40) });

export const reportViewRules = z.object({
  name: name(60),
  query: text(limits.targetCharacters),
  isShared: z.boolean(),
});

/** Text with placeholders. A misspelt one would otherwise reach the researcher as it stands. */
export const replyTemplate = text(limits.statementCharacters).check(
  rule((value: string) => {
    const detail = findUnknownPlaceholder(value)?.slice(0, 60);
    return detail === undefined ? undefined : { code: 'UNKNOWN_PLACEHOLDER', detail };
  }),
);

export const savedReplyRules = z.object({ name: name(60), body: required(replyTemplate) });
