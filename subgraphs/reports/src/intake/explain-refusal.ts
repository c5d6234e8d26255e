import type { ErrorCode } from '@parley/schema';
import type { Intake } from './intake.type';

/** The rule and when it lifts, for API users. The app words them itself, from `viewerIntake`. */
export function explainRefusal(code: ErrorCode, intake: Intake | null) {
  if (code === 'RESEARCHER_BANNED' && intake?.ban) {
    const { endsAt, reason } = intake.ban;
    return `The ban lasts until ${endsAt?.toISOString() ?? 'the team lifts it'}. Its reason: ${reason}`;
  }
  if (code === 'TOO_MANY_OPEN_REPORTS' && intake?.allowance) {
    const { limit, isLowered, used, reviewDueAt } = intake.allowance;
    return [
      `The limit is ${limit}${isLowered ? ' until a report of yours is accepted' : ''}, and you have ${used}.`,
      'A report stops counting once it is reviewed or withdrawn.',
      ...(reviewDueAt ? [`The next review is due by ${reviewDueAt.toISOString()}.`] : []),
    ].join(' ');
  }
  return undefined;
}
