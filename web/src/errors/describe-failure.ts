import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { inMegabytes, limits } from '@parley/schema';
import { failureOf, type FailureCode } from './failure';

const { failedSignInMinutes, attachmentsPerReport } = limits;
const requestMegabytes = inMegabytes(limits.requestBytes);
const attachmentMegabytes = inMegabytes(limits.attachmentBytes);

const outOfDate = msg`Parley could not understand this request. Reload the page and try again.`;

const messages: Record<FailureCode, MessageDescriptor> = {
  NETWORK: msg`Network error. Please try again later.`,
  FIREWALL: msg`A firewall rejected the request or its response. It may have taken a payload in the text for an attack: move that to an attachment, or contact support.`,
  INTERNAL_SERVER_ERROR: msg`Something went wrong on our side. Try again later or contact support.`,
  SERVICE_UNAVAILABLE: msg`A part of Parley is not answering. Try again in a moment.`,

  BAD_REQUEST: outOfDate,
  GRAPHQL_PARSE_FAILED: outOfDate,
  GRAPHQL_VALIDATION_FAILED: outOfDate,
  OPERATION_RESOLUTION_FAILURE: outOfDate,
  PERSISTED_QUERY_NOT_SUPPORTED: outOfDate,
  QUERY_TOO_DEEP: outOfDate,
  QUERY_TOO_COSTLY: outOfDate,
  ANSWER_TOO_LARGE: outOfDate,
  BAD_USER_INPUT: msg`Some of what was sent is not valid.`,

  UNAUTHENTICATED: msg`Your session had expired. Once you are signed in, try again: nothing is lost.`,
  FORBIDDEN: msg`You do not have the necessary rights.`,
  NOT_FOUND: msg`This does not exist, or you may not see it.`,
  CROSS_SITE_REQUEST: msg`Requests from pages of another site are refused.`,
  INVALID_CREDENTIALS: msg`The username, e-mail address or password is wrong.`,

  RATE_LIMITED: msg`Too many requests. Wait a minute and try again.`,
  TOO_MANY_SIGN_IN_ATTEMPTS: msg`Too many failed sign-ins. Try again in ${failedSignInMinutes} minutes.`,
  TOO_MANY_SUBSCRIPTIONS: msg`Live updates have stopped. Reload the page.`,
  REQUEST_TOO_LARGE: msg`This is over ${requestMegabytes} MB. Move the longest parts to an attachment.`,
  ATTACHMENT_TOO_LARGE: msg`An attachment is at most ${attachmentMegabytes} MB.`,
  TOO_MANY_ATTACHMENTS: msg`A report holds at most ${attachmentsPerReport} attachments.`,

  INVITATION_NOT_ACCEPTED: msg`Accept the invitation to this program before you report to it.`,
  PROGRAM_NOT_ONLINE: msg`This program is not taking reports at the moment.`,
  WRONG_REPORT_STATUS: msg`The report has moved on, and its status no longer allows this.`,

  IDEMPOTENCY_KEY_REUSED: msg`An earlier attempt with another amount reached the server. Check the report before you try again.`,
  REWARD_IN_PROGRESS: msg`A reward for this report is being paid. It will finish by itself.`,
  ALREADY_REWARDED: msg`This report has already been rewarded.`,
  RESEARCHER_NOT_VERIFIED: msg`The researcher cannot be paid until their identity is verified.`,
  RESEARCHER_BILLING_MISSING: msg`The researcher’s billing information is missing.`,
  ORGANIZATION_BILLING_MISSING: msg`The organization’s billing information is missing.`,
  'payment.insufficient_funds': msg`The wallet does not hold enough money for this reward.`,
};

export function describeCode(code: FailureCode): string {
  return i18n._(messages[code]);
}

export function describeFailure(error: unknown): string {
  return describeCode(failureOf(error).code);
}
