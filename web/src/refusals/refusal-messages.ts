import { msg } from '@lingui/core/macro';
import { inMegabytes, limits } from '@parley/schema';

const { failedSignInMinutes, attachmentsPerReport, linkHours, imageMegapixels, apiKeys } = limits;
const { assetRetentionDays, invitationDays } = limits;
const imageMegabytes = inMegabytes(limits.imageBytes);
const requestMegabytes = inMegabytes(limits.requestBytes);
const attachmentMegabytes = inMegabytes(limits.attachmentBytes);

/** In a folder of their own, so that their translations stay out of the first load too. */
export const refusalMessages = {
  OTP_REQUIRED: msg`Enter your one-time code.`,
  OTP_INVALID: msg`This code is wrong, or has been used.`,
  ACCOUNT_SUSPENDED: msg`This account is suspended. Contact the platform’s administrators.`,
  TWO_FACTOR_SETUP_REQUIRED: msg`Set up two-factor authentication to go on.`,
  TWO_FACTOR_MANDATORY: msg`Two-factor authentication is mandatory here.`,
  TERMS_NOT_ACCEPTED: msg`Accept the current terms, then try again: nothing is lost.`,
  TERMS_OUTDATED: msg`These terms have been replaced. Read the current ones.`,
  'authentication.missing_password_confirmation_header': msg`Nothing was changed: this needs you to confirm who you are.`,
  'authentication.invalid_password_confirmation': msg`Your password is invalid.`,
  LINK_NOT_FOUND: msg`This link is not recognised. It may have been used, or replaced by a newer one.`,
  LINK_EXPIRED: msg`This link has expired: it lasts ${linkHours} hours.`,
  SIGN_UP_CLOSED: msg`Sign-up is closed on this platform.`,
  SMS_UNAVAILABLE: msg`No text message could be sent. Check the number, or try again later.`,
  MANAGED_BY_PROVIDER: msg`Your identity provider manages this.`,
  SINGLE_SIGN_ON_FAILED: msg`The identity provider did not sign you in. Try again.`,
  SINGLE_SIGN_ON_EMAIL_UNVERIFIED: msg`Verify your e-mail address with the identity provider first.`,
  SINGLE_SIGN_ON_EMAIL_TAKEN: msg`Another account has this e-mail address. Sign in with its password.`,
  OWNS_ORGANIZATION: msg`Make someone else the owner of your organizations first.`,
  LAST_ADMIN: msg`The platform must keep at least one admin.`,

  PROFILE_INCOMPLETE: msg`Complete your profile first.`,
  WRONG_STRIKE_FORCE_STATUS: msg`The request has moved on, and its status no longer allows this.`,
  STRIKE_FORCE_TOO_SOON: msg`A new request is possible one month after a refusal.`,
  ALREADY_REPORTED: msg`You have already reported this profile, and an admin will look at it.`,
  ALREADY_HANDLED: msg`This has already been dealt with.`,
  VPN_NOT_CONFIGURED: msg`This platform has no VPN server.`,
  IMAGE_TYPE_REFUSED: msg`Use a PNG, JPEG or GIF image.`,
  IMAGE_UNREADABLE: msg`This image is damaged or incomplete.`,

  NOT_IN_PLAN: msg`The organization’s plan does not include this.`,
  PLAN_REQUEST_PENDING: msg`A change of plan is already waiting for an admin. Withdraw it to ask for another.`,
  ASSET_LIMIT_REACHED: msg`The plan allows no more active assets. Deactivate one, or change the plan.`,
  ASSET_INACTIVE: msg`An inactive asset takes no new program.`,
  ASSET_HAS_OPEN_REPORTS: msg`An asset can be deleted only once its reports are closed.`,
  ASSET_HAS_PROGRAMS: msg`An asset can be deleted only once its programs are archived or deleted.`,
  ASSET_HAS_RECENT_REPORTS: msg`An asset can be deleted only ${assetRetentionDays} days after its last report was closed.`,
  OWNER_MUST_STAY: msg`Make someone else the owner first.`,
  MEMBER_SUSPENDED: msg`A member whose account is suspended cannot become the owner.`,
  ROLE_ABOVE_YOURS: msg`You cannot give a role above your own, or change a member who has one.`,
  INVITATION_INVALID: msg`This invitation is not recognised. It may have been used or withdrawn.`,
  INVITATION_EXPIRED: msg`This invitation has expired: it lasts ${invitationDays} days.`,
  ALREADY_MEMBER: msg`You are already a member of this organization.`,
  CUSTOMERS_ONLY: msg`A researcher’s or an admin’s account cannot join an organization.`,
  GROUP_IS_BUILT_IN: msg`The groups that every organization starts with cannot be changed.`,
  DOMAIN_NOT_VERIFIED: msg`The domain’s TXT record was not found. DNS can take a while to show it.`,
  PASSWORD_NEEDED: msg`Give your account a password of its own first, in its settings.`,
  SINGLE_SIGN_ON_OTHER_DOMAIN: msg`This address is not in one of the organization’s domains.`,
  SINGLE_SIGN_ON_NOT_INVITED: msg`Ask a manager of your organization to invite this address first.`,

  TOO_MANY_SIGN_IN_ATTEMPTS: msg`Too many failed sign-ins. Try again in ${failedSignInMinutes} minutes.`,
  TOO_MANY_MESSAGES: msg`Too many messages were asked for. Try again in an hour.`,
  TOO_MANY_REPEATS: msg`You have done this too often. Try again in an hour.`,
  TOO_MANY_SUBSCRIPTIONS: msg`Live updates have stopped. Reload the page.`,
  REQUEST_TOO_LARGE: msg`This is over ${requestMegabytes} MB. Move the longest parts to an attachment.`,
  ATTACHMENT_TOO_LARGE: msg`An attachment is at most ${attachmentMegabytes} MB.`,
  TOO_MANY_ATTACHMENTS: msg`A report holds at most ${attachmentsPerReport} attachments.`,
  IMAGE_TOO_LARGE: msg`An image is at most ${imageMegabytes} MB and ${imageMegapixels} megapixels.`,
  TOO_MANY_API_KEYS: msg`You can have at most ${apiKeys} API keys. Revoke one first.`,
  TOO_MANY_VPN_CONFIGURATIONS: msg`You have the maximum number of VPN configurations. Revoke one first.`,
  TOO_MANY_VPN_REPLACEMENTS: msg`You have replaced too many VPN configurations in the last 30 days. Try again later.`,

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
