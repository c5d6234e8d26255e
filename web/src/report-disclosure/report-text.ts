import { t } from '@lingui/core/macro';
import { blackedOut } from '@parley/ui-kit';
import type { Report } from './disclosure';

const attachmentLink = /!?\[[^[\]\n]*\]\([^()\s]*\/files\/attachments\/[^()\n]*\)/g;

/** A report as one text. Its files stay private, so the links to them are blacked out. */
export function reportText({ abstract, poc, remediation }: Report) {
  const part = (heading: string, text: string) => text.trim() && `## ${heading}\n\n${text}`;
  return [abstract, part(t`Proof of concept`, poc), part(t`Remediation`, remediation)]
    .filter(Boolean)
    .join('\n\n')
    .replaceAll(attachmentLink, blackedOut);
}
