import { dayInUtc, disclosureRules, type DisclosureProposal } from '@parley/schema';
import { reshaped } from '../../forms/reshaped';
import type { useForm } from '../../forms/use-form';
import type { Report, Version } from '../disclosure';
import { reportText } from '../report-text';

export const noRegistry = 'none';

type Values = Omit<DisclosureProposal, 'ecosystem'> & { ecosystem: string };

export type ProposalFormState = ReturnType<typeof useForm<Values, DisclosureProposal>>;

/** What the form hides or leaves blank is not proposed. */
export const proposalRules = reshaped(disclosureRules, (values: Values) => ({
  ...values,
  creditName: values.credit === 'NAME' ? values.creditName : '',
  creditsCollaborators: values.creditsCollaborators && values.credit !== 'ANONYMOUS',
  ecosystem: values.ecosystem === noRegistry ? null : values.ecosystem,
  ranges: values.ranges.filter(({ introduced, fixed }) => (introduced + fixed).trim()),
}));

export function startingValues(report: Report, basis: Version | undefined): Values {
  const { content, publishOn } = basis ?? {};
  return {
    title: content?.title ?? report.title,
    text: content?.text ?? reportText(report),
    publishOn: publishOn && publishOn > dayInUtc(new Date()) ? publishOn : null,
    credit: basis?.credit ?? 'USERNAME',
    creditName: report.disclosureVersions.find(({ creditName }) => creditName)?.creditName ?? '',
    creditsCollaborators: basis?.creditsCollaborators ?? false,
    showsSeverity: (content ?? report).cvss !== null,
    showsWeakness: (content ?? report).weakness !== null,
    showsReward: Boolean(content?.reward),
    cveId: content?.cveId ?? '',
    product: content?.product ?? '',
    ecosystem: content?.ecosystem ?? noRegistry,
    ranges: content?.ranges.map(({ introduced, fixed }) => ({ introduced, fixed })) ?? [],
  };
}
