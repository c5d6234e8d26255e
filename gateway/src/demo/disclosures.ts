import { agreeToDisclosure, proposeDisclosure } from '@parley/reports';
import type { Cast } from './cast';
import { findings } from './findings';
import { code, paragraphs } from './markdown';
import type { Stage } from './stage';

/** The team blacks out a detail of the researcher's text, and the researcher agrees. */
export async function discloseInvoices({ as }: Stage, cast: Cast, id: string) {
  const { title, abstract, poc, remediation } = findings.invoices;
  const text = paragraphs(
    abstract,
    '## Proof of concept',
    poc,
    '## Remediation',
    `${remediation} The access logs show no sign of abuse.`,
  );
  const version = {
    title,
    credit: 'USERNAME',
    showsSeverity: true,
    showsWeakness: true,
    showsReward: true,
    product: 'Maison Verte API',
    ranges: [{ introduced: '2.0.0', fixed: '2.14.1' }],
  };
  await proposeDisclosure(as(cast.researcher), id, { ...version, text });
  const redacted = { ...version, text: text.replace('F-204118', '█████') };
  const counter = await proposeDisclosure(as(cast.analyst), id, redacted);
  await agreeToDisclosure(as(cast.researcher), counter.id);
}

/** It still awaits the team's answer. */
export async function offerHeader({ as }: Stage, cast: Cast, id: string) {
  const { title, abstract } = findings.header;
  await proposeDisclosure(as(cast.nullroute), id, {
    title,
    text: paragraphs(abstract, code('sh', 'curl -sI https://█████ | grep -i x-powered-by')),
    credit: 'ANONYMOUS',
    showsWeakness: true,
  });
}
