import { t } from '@lingui/core/macro';
import type { Failure } from '../errors/failure';
import { limitOf } from '../settable-limits';

const failedSignInMinutes = limitOf('failedSignInMinutes');

/** What one failure has to say beyond its code's message. */
export function describeDetail({ code, detail }: Failure) {
  if (!detail) return undefined;
  if (code === 'RATE_LIMITED') return t`The limit is ${detail} a minute.`;
  if (code === 'TOO_MANY_SIGN_IN_ATTEMPTS') {
    return t`The limit is ${detail} in ${failedSignInMinutes} minutes.`;
  }
  const answer = plainStartOf(detail);
  return code === 'FIREWALL' ? t`It answered: ${answer}` : undefined;
}

/** A firewall answers with a page, whose words hold the id that its operator will ask for. */
const plainStartOf = (page: string) =>
  page
    .slice(0, 20_000)
    .replaceAll(/<(head|script|style)\b.*?<\/\1>|<[^>]*>?/gis, ' ')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .slice(0, 200);
