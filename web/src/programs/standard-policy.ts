import { t } from '@lingui/core/macro';

/** What a VDP says when it has no policy of its own. */
export const standardPolicy = () =>
  [
    t`We welcome reports of vulnerabilities in the targets listed here. We will not take legal action against anyone who researches in good faith and follows this policy.`,
    '',
    `- ${t`Go no further than you need to show the vulnerability. Do not keep, change or share data that is not yours.`}`,
    `- ${t`Do not disrupt the service, and do not target our staff or our users.`}`,
    `- ${t`Report to us here, and publish nothing until we have agreed on a date.`}`,
    '',
    t`This program pays no reward.`,
  ].join('\n');
