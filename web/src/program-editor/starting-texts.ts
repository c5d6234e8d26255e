import { t } from '@lingui/core/macro';
import type { ProgramContent, ProgramType } from '@parley/schema';

const bullets = (...lines: string[]) => lines.map((line) => `- ${line}`).join('\n');

/** What a new program says until its team rewrites it, in the language of whoever creates it. */
export function startingTexts(type: ProgramType): Partial<ProgramContent> {
  const opening = {
    BUG_BOUNTY: t`We reward the first report of each vulnerability in the targets below, by its severity.`,
    PENTEST: t`Test the targets below during your mission, and report each vulnerability as you find it.`,
    VDP: t`If you have found a vulnerability in one of the targets below, please tell us here.`,
  }[type];
  const rules = bullets(
    t`Use only your own accounts, or those that we give you.`,
    t`Keep automated tools to 5 requests a second (300 a minute) and 5 parallel threads.`,
    t`If you reach someone else’s data, stop and tell us.`,
  );
  const promises = bullets(
    t`We review each report within 7 days.`,
    ...(type === 'BUG_BOUNTY' ? [t`We decide on its reward within 5 days of that review.`] : []),
  );

  return {
    description: [opening, `## ${t`Rules`}`, rules, `## ${t`What you can expect`}`, promises].join(
      '\n\n',
    ),
    vulnerabilities: [
      t`We want to hear of anything that exposes data or gives control, such as:`,
      bullets(
        t`Code execution and injection`,
        t`Broken authentication or access control`,
        t`Cross-site scripting and request forgery`,
      ),
      t`A scanner’s output, a missing header or an old version number does not qualify without a demonstrated impact.`,
    ].join('\n\n'),
    outOfScopeDescription: bullets(
      t`Denial of service`,
      t`Phishing and other social engineering`,
      t`Physical access to our premises or devices`,
    ),
  };
}
