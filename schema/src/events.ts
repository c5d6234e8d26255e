import { z } from 'zod';
import { integrationServices } from './integrations';
import { planPackages, planTiers } from './plans';
import { memberRoles, programTeamRoles } from './roles';
import { responseStages } from './triage';
import { currencies } from './vocabulary';

const event = <Type extends string>(type: Type) =>
  z.object({ type: z.literal(type), subjectId: z.string() });

const inOrganization = <Type extends string>(type: Type) =>
  event(type).extend({ organizationId: z.string() });

const role = z.enum(memberRoles);
const user = { userId: z.string() };
const comment = { commentId: z.string() };
/** The members whom the note names for the first time. */
const note = { ...comment, mentionedIds: z.array(z.string()).optional() };
const deadline = { stage: z.enum(responseStages), assigneeId: z.string().nullable() };
const mediation = { mediationId: z.string() };
const version = { versionId: z.string() };
const webhook = { webhookId: z.string() };
const integration = { service: z.enum(integrationServices) };
const otherSide = { otherOrganizationId: z.string() };
const currency = z.enum(currencies);
const money = { amount: z.int(), currency };
const payout = { payoutId: z.string(), ...money };
const bankAccount = { bankAccountId: z.string() };
const plan = { tier: z.enum(planTiers), package: z.enum(planPackages) };

/** The event catalogue. Events carry ids, never text or personal data. See also `audit.ts`. */
export const eventSchema = z.discriminatedUnion('type', [
  event('report-submitted'),
  event('report-accepted'),
  event('report-rejected'),
  event('report-rewarded'),
  event('report-review-started'),
  event('report-withdrawn'),
  event('report-information-requested'),
  event('report-information-provided'),
  event('report-information-cancelled'),
  event('report-information-due'),
  event('report-left-unanswered'),
  event('report-labelled'),
  event('report-due-soon').extend(deadline),
  event('report-overdue').extend(deadline),
  event('report-cvss-changed'),
  event('report-reward-skipped'),
  event('report-reward-deferred'),
  event('report-reward-cancelled'),
  event('report-reward-reversed'),
  event('report-bonus-paid'),
  event('report-double_check_asked'),
  event('report-double_check_validated'),
  event('report-double_check_invalidated'),
  event('report-double_check_cancelled'),
  event('report-fix-announced'),
  event('report-fixed'),
  event('report-closed'),
  event('report-reset'),
  event('report-reopened'),
  event('report-blocked'),
  event('report-unblocked'),
  event('report-renamed'),
  event('report-watched'),
  event('report-unwatched'),
  event('report-researcher-rated'),
  event('report-organization-rated'),
  event('report-ticket-requested').extend(integration),
  event('report-ticket-created').extend(integration),
  event('report-ticket-changed').extend(integration),
  event('report-ticket-failed').extend({ ...integration, userId: z.string().nullable() }),
  event('report-video-added'),
  event('report-video-deleted'),
  event('report-commented').extend(comment),
  event('comment-received').extend(comment),
  event('report-comment-edited').extend(comment),
  event('report-noted').extend(note),
  event('report-note-edited').extend(note),
  event('report-assigned').extend(user),
  event('report-unassigned').extend(user),
  event('report-mediation-requested').extend(mediation),
  event('report-mediation-resolved').extend(mediation),
  event('report-collaborator-invited').extend(user),
  event('report-collaborator-uninvited').extend(user),
  event('report-collaborator-declined').extend(user),
  event('report-collaborator-joined').extend(user),
  event('report-collaborator-left').extend(user),
  event('report-share-changed').extend(user),
  // The draft has gone, and its audience with it.
  event('report-draft-deleted'),
  // Nothing has changed, so this is not among the events that a report's audience hears of.
  event('report-read-by-admin'),
  event('report-exported'),
  event('report-reward-refused'),

  // The subject of each of these is a user.
  event('account-created'),
  event('signed-in'),
  event('password-changed'),
  event('email-changed'),
  event('two-factor-enabled'),
  event('two-factor-disabled'),
  event('backup-code-used'),
  event('provider-linked'),
  event('provider-unlinked'),
  event('account-suspended'),
  event('account-reinstated'),
  event('account-deletion-scheduled'),
  event('account-deletion-cancelled'),
  event('account-deleted'),
  event('api-key-created').extend({ apiKeyId: z.string() }),
  event('api-key-revoked').extend({ apiKeyId: z.string() }),
  event('vpn-configuration-created').extend({ configurationId: z.string() }),
  event('vpn-configuration-revoked').extend({ configurationId: z.string() }),
  event('strike-force-requested'),
  event('strike-force-shortlisted'),
  event('strike-force-validated'),
  event('strike-force-refused'),
  event('strike-force-removed'),
  event('profile-reported').extend({ abuseReportId: z.string() }),
  event('terms-accepted').extend({ termsId: z.string() }),
  event('payment-profile-updated'),
  event('identity-check-submitted'),
  event('identity-validated'),
  event('identity-refused'),
  event('identity-outdated'),
  event('bank-account-added').extend(bankAccount),
  event('bank-account-changed').extend(bankAccount),
  event('bank-account-removed').extend(bankAccount),
  event('payout-requested').extend(payout),
  event('payout-paid').extend(payout),
  event('payout-failed').extend(payout),

  // The subject of each of these is what its name starts with.
  event('link-requested'),
  event('terms-published'),
  inOrganization('organization-created'),
  inOrganization('organization-updated'),
  inOrganization('invitation-sent').extend({ role }),
  inOrganization('invitation-resent'),
  inOrganization('invitation-role-changed').extend({ role, previousRole: role }),
  inOrganization('invitation-deleted'),
  inOrganization('invitation-accepted').extend(user),
  inOrganization('asset-created'),
  inOrganization('asset-updated'),
  inOrganization('asset-activated'),
  inOrganization('asset-deactivated'),
  inOrganization('asset-deleted'),
  inOrganization('asset-member-added').extend(user),
  inOrganization('asset-member-removed').extend(user),
  inOrganization('asset-owner-changed').extend(user),
  inOrganization('asset-webhook-created').extend(webhook),
  inOrganization('asset-webhook-updated').extend(webhook),
  inOrganization('asset-webhook-deleted').extend(webhook),
  inOrganization('asset-webhook-disabled').extend(webhook),
  inOrganization('group-created'),
  inOrganization('group-updated'),
  inOrganization('group-deleted'),
  inOrganization('group-member-added').extend(user),
  inOrganization('group-member-removed').extend(user),
  inOrganization('plan-request-sent').extend(plan),
  inOrganization('plan-request-withdrawn'),
  inOrganization('plan-request-refused').extend(plan),

  // The subject of each of these is a member.
  inOrganization('member-joined').extend({ role }),
  inOrganization('member-role-changed').extend({ role, previousRole: role }),
  inOrganization('member-removed'),
  inOrganization('billing-access-granted'),
  inOrganization('billing-access-revoked'),
  inOrganization('ownership-transferred').extend({ previousOwnerId: z.string().nullable() }),

  // The subject of each of these is the organization.
  inOrganization('audit-log-exported'),
  inOrganization('pentest-exported'),
  inOrganization('label-deleted'),
  inOrganization('plan-changed').extend(plan),
  inOrganization('billing-updated'),
  inOrganization('fee-changed'),
  inOrganization('refill-requested').extend({ refillId: z.string(), currency }),
  inOrganization('refill-confirmed').extend({ refillId: z.string(), ...money }),
  inOrganization('refill-cancelled').extend({ refillId: z.string() }),
  inOrganization('wallet-low').extend({ currency }),
  inOrganization('payment-made').extend({ paymentId: z.string(), ...money }),
  inOrganization('payment-reversed').extend({ paymentId: z.string(), ...money }),
  inOrganization('invoice-issued').extend({
    invoiceId: z.string(),
    period: z.string(),
    researcherId: z.string().nullable(),
    isCreditNote: z.boolean(),
  }),
  inOrganization('refund-requested').extend(payout),
  inOrganization('refund-paid').extend(payout),
  inOrganization('refund-failed').extend(payout),
  inOrganization('workspace-invitation-sent').extend({ invitationId: z.string() }),
  inOrganization('workspace-invitation-resent').extend({ invitationId: z.string() }),
  inOrganization('workspace-invitation-removed').extend({ invitationId: z.string() }),
  inOrganization('workspace-linked').extend(otherSide),
  inOrganization('workspace-unlinked').extend(otherSide),
  inOrganization('workspace-described').extend(otherSide),
  inOrganization('master-linked').extend(otherSide),
  inOrganization('master-unlinked').extend(otherSide),
  inOrganization('workspace-link-protected').extend(otherSide),
  inOrganization('workspace-link-unprotected').extend(otherSide),
  inOrganization('sso-provider-set'),
  inOrganization('sso-provider-removed'),
  inOrganization('sso-domain-added').extend({ domain: z.string() }),
  inOrganization('sso-domain-verified').extend({ domain: z.string() }),
  inOrganization('sso-domain-removed').extend({ domain: z.string() }),

  // The subject of each of these is a program.
  inOrganization('program-created'),
  inOrganization('program-updated'),
  inOrganization('program-submitted').extend(version),
  inOrganization('program-approved').extend(version),
  inOrganization('program-refused').extend(version),
  inOrganization('program-started'),
  inOrganization('program-paused'),
  inOrganization('program-resumed'),
  inOrganization('program-archived'),
  inOrganization('program-deleted'),
  inOrganization('program-moved').extend({ assetId: z.string() }),
  inOrganization('program-version-submitted').extend(version),
  inOrganization('program-version-approved').extend(version),
  inOrganization('program-version-refused').extend(version),
  inOrganization('program-version-published').extend({
    ...version,
    notifiesResearchers: z.boolean(),
  }),
  inOrganization('program-version-abandoned').extend(version),
  inOrganization('program-role-set').extend({ ...user, programRole: z.enum(programTeamRoles) }),
  inOrganization('program-role-removed').extend(user),
  inOrganization('program-invitation-sent').extend(user),
  inOrganization('program-invitation-accepted').extend(user),
  inOrganization('program-invitation-declined').extend(user),
  inOrganization('program-invitation-deleted').extend(user),
  inOrganization('program-joined'),
  inOrganization('program-terms-accepted').extend(version),
  inOrganization('program-issue-raised').extend({ issueId: z.string() }),
  inOrganization('program-issue-solved').extend({ ...user, issueId: z.string() }),
  inOrganization('program-issue-dismissed').extend({ ...user, issueId: z.string() }),
  inOrganization('program-message-sent').extend({ messageId: z.string() }),
  inOrganization('program-integration-connected').extend(integration),
  inOrganization('program-integration-updated').extend(integration),
  inOrganization('program-integration-removed').extend(integration),
  inOrganization('program-integration-failed').extend(integration),
  inOrganization('program-targets-set'),
  inOrganization('program-intake-limits-set'),
  inOrganization('program-researcher-banned').extend(user),
  inOrganization('program-researcher-unbanned').extend(user),
  inOrganization('program-checklist-completed'),
  inOrganization('program-reports-exported'),
  inOrganization('program-mission-paid').extend({ ...user, ...money }),

  // The subject of each of these is a request, and the user is whoever sent it.
  inOrganization('operation-request-sent'),
  inOrganization('operation-request-accepted').extend(user),
  inOrganization('operation-request-declined').extend(user),
  inOrganization('operation-request-withdrawn').extend(user),
]);

export type ParleyEvent = z.infer<typeof eventSchema>;
export type EventType = ParleyEvent['type'];
