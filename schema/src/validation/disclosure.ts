import * as z from 'zod/mini';
import { disclosureCredits, ecosystems } from '../disclosures';
import { limits } from '../limits';
import { calendarDate } from './dates';
import { fieldRule, rule } from './field-errors';
import { listOf } from './list';
import { formatted, line, orEmpty, required, text } from './text';

/** The id of a report, a file or a comment, which is in every link to one. */
const internalId = /(?:rpt|att|cmt)_[0-9a-z]{26}/i;

const noInternalId = rule((value: string) => {
  const detail = internalId.exec(value)?.[0];
  return detail ? { code: 'INTERNAL_LINK', detail } : undefined;
});

const optionalLine = line(limits.titleCharacters).check(z.trim(), noInternalId);

const cveId = formatted({
  maxCharacters: 28,
  // Copied from a web page or a PDF, its hyphens are often typographic ones.
  tidy: (value) => value.toUpperCase().replaceAll(/\p{Dash}/gu, '-'),
  findFlaw: (value) => (/^CVE-\d{4}-\d{4,}$/.test(value) ? undefined : { code: 'INVALID_CVE' }),
});

const version = formatted({
  maxCharacters: 64,
  findFlaw: (value) =>
    /^(?=.*\d)[\da-z][\w.+~:-]*$/i.test(value) ? undefined : { code: 'INVALID_VERSION' },
});

export interface VersionRange {
  /** Empty for "from the start". */
  introduced: string;
  /** Empty while there is no fix. */
  fixed: string;
}

const range = z.object({ introduced: orEmpty(version), fixed: orEmpty(version) }).check(
  rule(({ introduced, fixed }: VersionRange) => {
    if (introduced !== fixed) return undefined;
    return { code: fixed ? 'EMPTY_RANGE' : 'REQUIRED' };
  }),
);

const fields = z.object({
  title: required(optionalLine),
  text: required(text(limits.textCharacters)).check(noInternalId),
  publishOn: z.nullable(calendarDate),
  credit: z.enum(disclosureCredits, 'REQUIRED'),
  creditName: optionalLine,
  creditsCollaborators: z.boolean(),
  showsSeverity: z.boolean(),
  showsWeakness: z.boolean(),
  showsReward: z.boolean(),
  cveId: orEmpty(cveId),
  product: optionalLine,
  ecosystem: z.nullable(z.enum(ecosystems)),
  ranges: listOf(range, { max: limits.disclosureRanges }),
});
export type DisclosureProposal = z.infer<typeof fields>;

export const disclosureRules = fields.check(
  fieldRule('creditName', ({ credit, creditName }: DisclosureProposal) =>
    credit === 'NAME' && !creditName ? { code: 'REQUIRED' } : undefined,
  ),
  // Naming those who worked with an anonymous author would all but name the author.
  fieldRule('creditsCollaborators', ({ credit, creditsCollaborators }: DisclosureProposal) =>
    credit === 'ANONYMOUS' && creditsCollaborators
      ? { code: 'NOT_WITH', detail: 'ANONYMOUS' }
      : undefined,
  ),
  fieldRule('product', ({ product, ecosystem, ranges }: DisclosureProposal) =>
    !product && (ecosystem || ranges.length > 0) ? { code: 'REQUIRED' } : undefined,
  ),
);

export const disclosureReasonRules = z.object({
  reason: required(text(limits.statementCharacters)),
});
