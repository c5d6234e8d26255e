import { only, parseMarkdown, type Context } from '@parley/kit';
import {
  formatCvssVector,
  parseCvssVector,
  type Acceptance,
  type DisclosureOutcome,
  type DisclosureProposal,
} from '@parley/schema';
import { organizationFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { toString } from 'mdast-util-to-string';
import type { Situation } from '../report/situation';
import { amountPaid } from '../reward/amount-paid';
import type { FrozenContent } from './disclosure.table';

const outcomes: Partial<Record<Acceptance, DisclosureOutcome>> = {
  TO_FIX: 'FIXED',
  WONT_FIX: 'WONT_FIX',
  DUPLICATE: 'DUPLICATE',
};

const summaryCharacters = 280;

/** Copies the facts too, so that nothing which happens later changes what was agreed. */
export async function freezeContent(
  ctx: Context,
  { report, program }: Situation,
  proposal: DisclosureProposal,
): Promise<FrozenContent> {
  const { title, text, cveId, product, ecosystem, ranges } = proposal;
  const organization = only(
    await ctx.db
      .select()
      .from(organizationFacts)
      .where(eq(organizationFacts.id, program.organizationId)),
  );
  const amount = proposal.showsReward ? await amountPaid(ctx, report.id) : 0;

  return {
    title,
    text,
    summary: summaryOf(text),
    programName: program.name,
    organizationName: organization.name,
    outcome: outcomes[report.acceptance] ?? 'NOT_ACCEPTED',
    cvssVector: proposal.showsSeverity ? inStandardOrder(report.cvssVector) : null,
    cweId: proposal.showsWeakness ? report.cweId : null,
    reward: amount > 0 ? { amount, currency: program.currency } : null,
    cveId: cveId || null,
    product: product || null,
    ecosystem,
    ranges,
  };
}

/** A report takes the metrics in any order, and the advisory formats do not. */
function inStandardOrder(vector: string) {
  const parsed = parseCvssVector(vector);
  return 'code' in parsed ? null : formatCvssVector(parsed);
}

/** The start of the first paragraph, as plain text. */
function summaryOf(text: string) {
  const paragraph = parseMarkdown(text)?.tree.children.find(({ type }) => type === 'paragraph');
  const characters = Array.from(toString(paragraph).replaceAll(/\s+/g, ' ').trim());
  const start = characters.slice(0, summaryCharacters).join('');
  return characters.length > summaryCharacters ? `${start}…` : start;
}
