import { inMegabytes, limits } from './limits';

/**
 * Every `extensions.code` that a client can receive, with its message for API users.
 * The web app translates by code. Anything else that goes wrong is masked as an internal error.
 */
export const errorCatalogue = {
  INTERNAL_SERVER_ERROR: 'Something went wrong on our side. Try again later or contact support.',
  SERVICE_UNAVAILABLE: 'A part of Parley is not answering. Try again in a moment.',

  BAD_REQUEST: 'This request could not be understood.',
  GRAPHQL_PARSE_FAILED: 'This query is not valid GraphQL.',
  GRAPHQL_VALIDATION_FAILED: 'This query does not match the schema.',
  OPERATION_RESOLUTION_FAILURE: 'Name the operation to run.',
  PERSISTED_QUERY_NOT_SUPPORTED: 'Send the text of the query.',
  BAD_USER_INPUT: 'Some fields are invalid.',

  UNAUTHENTICATED: 'Your session has expired, please login again.',
  FORBIDDEN: 'You do not have the necessary rights.',
  NOT_FOUND: 'This does not exist, or you may not see it.',
  CROSS_SITE_REQUEST: 'Requests from pages of another site are refused.',
  INVALID_CREDENTIALS: 'The username, e-mail address or password is wrong.',

  RATE_LIMITED: `The limit is ${limits.requestsPerMinute} requests a minute.`,
  TOO_MANY_SIGN_IN_ATTEMPTS: `The limit is ${limits.failedSignIns} failed sign-ins in ${limits.failedSignInMinutes} minutes.`,
  TOO_MANY_SUBSCRIPTIONS: `A connection holds at most ${limits.subscriptionsPerConnection} subscriptions.`,
  REQUEST_TOO_LARGE: `A request is at most ${inMegabytes(limits.requestBytes)} MB.`,
  QUERY_TOO_DEEP: `A query is at most ${limits.queryDepth} levels deep.`,
  QUERY_TOO_COSTLY: `A query costs at most ${limits.queryCost}. Ask for fewer fields or smaller pages.`,
  ANSWER_TOO_LARGE: `An answer holds at most ${limits.answerCharacters} characters. Ask for smaller pages.`,
  ATTACHMENT_TOO_LARGE: `An attachment is at most ${inMegabytes(limits.attachmentBytes)} MB.`,
  TOO_MANY_ATTACHMENTS: `A report holds at most ${limits.attachmentsPerReport} attachments.`,

  INVITATION_NOT_ACCEPTED: 'Accept the invitation to this program before you report to it.',
  PROGRAM_NOT_ONLINE: 'This program is not taking reports at the moment.',
  WRONG_REPORT_STATUS: "The report's present status does not allow this.",

  IDEMPOTENCY_KEY_REUSED: 'This idempotency key was already used with other arguments.',
  REWARD_IN_PROGRESS: 'A reward for this report is under way, and will finish by itself.',
  ALREADY_REWARDED: 'This report has already been rewarded.',
  RESEARCHER_NOT_VERIFIED: "The researcher can't be paid until their identity is verified.",
  RESEARCHER_BILLING_MISSING: "The researcher's billing information is missing.",
  ORGANIZATION_BILLING_MISSING: "The organization's billing information is missing.",
  'payment.insufficient_funds': "You don't have enough money to reward this report.",
} as const;

export type ErrorCode = keyof typeof errorCatalogue;

export function isErrorCode(code: unknown): code is ErrorCode {
  return typeof code === 'string' && Object.hasOwn(errorCatalogue, code);
}
