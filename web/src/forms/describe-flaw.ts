import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Flaw } from '@parley/schema';

export function describeFlaw({ code, detail = '' }: Flaw): string {
  const limit = Number(detail).toLocaleString(i18n.locale);
  switch (code) {
    case 'INVALID':
      return t`This is not valid.`;
    case 'REQUIRED':
      return t`This is required.`;
    case 'TOO_LONG':
      return t`Use at most ${limit} characters.`;
    case 'TOO_SMALL':
      return t`The minimum is ${limit}.`;
    case 'TOO_LARGE':
      return t`The maximum is ${limit}.`;
    case 'FORBIDDEN_CHARACTER':
      return t`Remove the invisible character ${detail}.`;
    case 'UNTITLED':
      return t`Give a title that describes the vulnerability.`;
    case 'REQUIRED_BELOW_TABLE':
      return t`Say why the reward is below the program’s table.`;
    case 'CVSS_VERSION':
      return t`Start the vector with CVSS:3.1/ or CVSS:3.0/.`;
    case 'CVSS_UNKNOWN_METRIC':
      return t`${detail} is not a CVSS metric.`;
    case 'CVSS_REPEATED_METRIC':
      return t`The metric ${detail} is given twice.`;
    case 'CVSS_INVALID_VALUE':
      return t`The metric ${detail} has a value that is not valid.`;
    case 'CVSS_MISSING_METRIC':
      return t`The metric ${detail} is missing.`;
  }
}
