import * as z from 'zod/mini';
import { limits } from '../limits';
import { vulnerabilityTypeOf } from '../vulnerability-types';
import { optionalCvssVector } from './cvss-vector';
import { rule } from './field-errors';
import { line, required, text } from './text';

/** What the app calls a draft with no title, in each language. */
const untitled = /^(untitled( report)?|(rapport )?sans titre)$/i;

const title = line(limits.titleCharacters);
const scopeUrl = line(limits.targetCharacters);
const prose = text(limits.textCharacters);

/** A draft may leave any field empty. */
export const reportDraftRules = z.object({
  title,
  scopeUrl,
  abstract: prose,
  poc: prose,
  remediation: prose,
  cvssVector: optionalCvssVector,
  vulnerabilityType: z.nullable(
    z.string().check(z.refine(vulnerabilityTypeOf, 'UNKNOWN_VULNERABILITY_TYPE')),
  ),
  cweId: z.nullable(z.int()),
});
export type ReportDraft = z.infer<typeof reportDraftRules>;

export const blankReportDraft: ReportDraft = {
  title: '',
  scopeUrl: '',
  abstract: '',
  poc: '',
  remediation: '',
  cvssVector: '',
  vulnerabilityType: null,
  cweId: null,
};

export const reportChangeRules = z.partial(reportDraftRules);

export const reportSubmissionRules = z.extend(reportDraftRules, {
  title: required(title).check(z.refine((value) => !untitled.test(value.trim()), 'UNTITLED')),
  scopeUrl: required(scopeUrl),
  abstract: required(prose),
  poc: required(prose),
});

export const weaknessSearchRules = z.object({ search: text(limits.titleCharacters) });

export const commentRules = z.object({ body: required(prose) });

export const attachmentRules = z.object({ name: required(line(255)) });

/** In minor units. */
export const rewardAmount = z.int().check(
  rule((amount: number) => {
    if (amount < 1) return { code: 'TOO_SMALL', detail: '1' };
    if (amount <= limits.rewardAmount) return undefined;
    return { code: 'TOO_LARGE', detail: String(limits.rewardAmount) };
  }),
);

export const rewardQuoteRules = z.object({ amount: rewardAmount });

export const rewardRules = z.object({
  amount: rewardAmount,
  reason: prose,
  idempotencyKey: required(line(255)),
});
