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

  OTP_REQUIRED: 'This account has a second factor: send its one-time code as `otp`.',
  OTP_INVALID: 'The one-time code is wrong, or has been used.',
  ACCOUNT_SUSPENDED: 'This account is suspended.',
  TWO_FACTOR_SETUP_REQUIRED: 'Two-factor authentication is mandatory here. Set it up to go on.',
  TWO_FACTOR_MANDATORY: "Two-factor authentication is mandatory here, so it can't be turned off.",
  TERMS_NOT_ACCEPTED: 'Sign in to the app and accept the current terms before you change anything.',
  TERMS_OUTDATED: 'These terms have been replaced. Read the current ones.',
  'authentication.missing_password_confirmation_header':
    'This action needs your password again: call `passwordConfirm` first.',
  'authentication.invalid_password_confirmation': 'Your password is invalid.',
  LINK_NOT_FOUND: 'This link is not recognised. It may have been used, or replaced by a newer one.',
  LINK_EXPIRED: `This link has expired: it lasts ${limits.linkHours} hours.`,
  SIGN_UP_CLOSED: 'This installation is not taking sign-ups of this kind.',
  SMS_UNAVAILABLE: 'No text message could be sent.',
  MANAGED_BY_PROVIDER: "This account's identity provider manages its address and password.",
  SINGLE_SIGN_ON_FAILED: 'The identity provider did not sign you in. Try again.',
  SINGLE_SIGN_ON_EMAIL_UNVERIFIED: 'The identity provider gave no verified e-mail address.',
  SINGLE_SIGN_ON_EMAIL_TAKEN: 'Another account has this e-mail address. Sign in with its password.',
  OWNS_ORGANIZATION: 'Make someone else the owner of your organizations first.',
  LAST_ADMIN: 'An installation keeps at least one admin.',

  PROFILE_INCOMPLETE: 'Complete your profile first.',
  WRONG_STRIKE_FORCE_STATUS: "The Strike Force request's present status does not allow this.",
  STRIKE_FORCE_TOO_SOON: 'A new request is possible one month after a refusal.',
  ALREADY_REPORTED: 'You have already reported this profile, and an admin will look at it.',
  ALREADY_HANDLED: 'This has already been dealt with.',
  VPN_NOT_CONFIGURED: 'This installation has no VPN server.',
  IMAGE_TYPE_REFUSED: 'An image must be a PNG, JPEG or GIF file.',
  IMAGE_UNREADABLE: 'This image is damaged or incomplete.',

  NOT_IN_PLAN: "The organization's plan does not include this.",
  PLAN_REQUEST_PENDING:
    'A change of plan is already waiting for an admin. Withdraw it to ask for another.',
  ASSET_LIMIT_REACHED: 'The plan allows no more active assets. Deactivate one, or change the plan.',
  ASSET_INACTIVE: 'An inactive asset takes no new program.',
  ASSET_HAS_OPEN_REPORTS: 'An asset can be deleted only once its reports are closed.',
  ASSET_HAS_PROGRAMS: 'An asset can be deleted only once its programs are archived or deleted.',
  ASSET_HAS_RECENT_REPORTS: `An asset can be deleted only ${limits.assetRetentionDays} days after its last report was closed.`,
  OWNER_MUST_STAY: 'Make someone else the owner first.',
  MEMBER_SUSPENDED: "A member whose account is suspended can't become the owner.",
  ROLE_ABOVE_YOURS: 'Nobody can give a role above their own, or change a member who has one.',
  INVITATION_INVALID: 'This invitation is not recognised. It may have been used or withdrawn.',
  INVITATION_EXPIRED: `This invitation has expired: it lasts ${limits.invitationDays} days.`,
  ALREADY_MEMBER: 'You are already a member of this organization.',
  CUSTOMERS_ONLY: "A researcher's or an admin's account can't join an organization.",
  GROUP_IS_BUILT_IN: "The groups that every organization starts with can't be changed.",
  DOMAIN_NOT_VERIFIED: "The domain's TXT record was not found. DNS can take a while to show it.",
  PASSWORD_NEEDED: 'This account needs a password of its own first: see `passwordResetRequest`.',
  SINGLE_SIGN_ON_OTHER_DOMAIN:
    "The identity provider gave an address outside the organization's verified domains.",
  SINGLE_SIGN_ON_NOT_INVITED: 'This address is not a member of the organization, or invited to it.',

  RATE_LIMITED: `The limit is ${limits.requestsPerMinute} requests a minute.`,
  TOO_MANY_SIGN_IN_ATTEMPTS: `The limit is ${limits.failedSignIns} failed sign-ins in ${limits.failedSignInMinutes} minutes.`,
  TOO_MANY_MESSAGES: 'Too many mails or text messages were asked for. Try again in an hour.',
  TOO_MANY_REPEATS: `This can be done ${limits.costlyActionsPerHour} times an hour.`,
  TOO_MANY_SUBSCRIPTIONS: `A connection holds at most ${limits.subscriptionsPerConnection} subscriptions.`,
  REQUEST_TOO_LARGE: `A request is at most ${inMegabytes(limits.requestBytes)} MB.`,
  QUERY_TOO_DEEP: `A query is at most ${limits.queryDepth} levels deep.`,
  QUERY_TOO_COSTLY: `A query costs at most ${limits.queryCost}. Ask for fewer fields or smaller pages.`,
  ANSWER_TOO_LARGE: `An answer holds at most ${limits.answerCharacters} characters. Ask for smaller pages.`,
  ATTACHMENT_TOO_LARGE: `An attachment is at most ${inMegabytes(limits.attachmentBytes)} MB.`,
  TOO_MANY_ATTACHMENTS: `A report holds at most ${limits.attachmentsPerReport} attachments.`,
  IMAGE_TOO_LARGE: `An image is at most ${inMegabytes(limits.imageBytes)} MB and ${limits.imageMegapixels} megapixels.`,
  TOO_MANY_API_KEYS: `A user has at most ${limits.apiKeys} API keys.`,
  TOO_MANY_VPN_CONFIGURATIONS: 'You have the maximum number of VPN configurations. Revoke one.',
  TOO_MANY_VPN_REPLACEMENTS: `At most ${limits.vpnReplacements} VPN configurations can be replaced in 30 days.`,

  WRONG_PROGRAM_STATE: "The program's present state does not allow this.",
  WRONG_PROGRAM_TYPE: 'This type of program does not allow this.',
  WRONG_VERSION_STATE: "The version's present state does not allow this.",
  EDIT_CONFLICT: 'Someone has changed this since you read it. Read it again.',
  PROGRAM_NEEDS_UPDATE:
    'A bug bounty that has started changes by updates: see `programVersionCreate`.',
  PROGRAM_UPDATE_PENDING: 'This program already has an update under way.',
  UPDATE_CHANGES_NOTHING: 'This update changes nothing.',
  PROGRAM_HAS_NO_AUDIENCE: "A program can't go online without a group of researchers.",
  PROGRAM_TAKES_NO_INVITATION: "None of the program's groups is on invitation.",
  VDP_ALREADY_ONLINE: 'An organization has one VDP online at a time.',
  PENTEST_ALLOWANCE_USED: "The plan's pentests for these 12 months are used up.",
  PROGRAM_HAS_OPEN_REPORTS: 'A program can be archived only once its reports are closed.',
  PROGRAM_HAS_REPORTS:
    'A program that has received a report must be archived before it is deleted.',
  PROGRAM_HAS_UNPAID_MISSION: "A pentester's mission has not been paid.",
  MISSION_OVER: 'The last day of this mission has passed.',
  NOT_IN_AUDIENCE: 'You are no longer in a group that this program is for.',
  TOO_MANY_ISSUES: `A researcher has at most ${limits.newIssuesPerResearcher} new issues on a program.`,
  TOO_MANY_PROGRAM_MESSAGES: `A program sends at most ${limits.programMessagesPerDay} messages a day.`,
  PROGRAM_TOO_LARGE: `A program with its attachments is at most ${inMegabytes(limits.programBytes)} MB.`,
  FEATURE_OFF: 'This feature is not turned on for you.',
  CHECKLIST_NOT_COMPLETED: 'A pentest can be archived only once its checklist is completed.',
  CHECKLIST_COMPLETED: 'This checklist is completed, and no longer changes.',
  WRONG_TASK_STATUS: "The task's present status does not allow this.",
  TASK_LOCKED: 'A task that is done stays locked while its pentest is offline.',
  OPERATION_REQUEST_PENDING: 'A request for this kind of operation is already pending.',
  VPN_TOKEN_UNKNOWN: "Send the VPN server's current token in the `parley-vpn-token` header.",
  '2103': "Accept this program's terms first: see `programTermsAccept`.",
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
