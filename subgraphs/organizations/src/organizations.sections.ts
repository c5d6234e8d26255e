import { childrenOf, loader, organizationAt, personAt, planOf, section } from '@parley/kit';
import { contacts, organizationPlans } from '@parley/schema/views';
import { and, arrayContains, eq, exists, inArray, or } from 'drizzle-orm';
import { assetMembers, assets } from './asset/asset.table';
import { auditEntries } from './audit/audit.table';
import { exportContext } from './audit/export-log';
import { isActorErased, personOf } from './audit/show-entry';
import { groupPicks, groups } from './group/group.table';
import { invitations } from './invitation/invitation.table';
import { logos } from './logo/logo.table';
import { members } from './member/member.table';
import { organizations } from './organization/organization.table';
import { planRequests, plans } from './plan/plan.table';
import { domains, providers } from './single-sign-on/single-sign-on.table';
import { webhooks } from './webhook/webhook.table';

const ofItsAssets = childrenOf(assets, assets.organizationId);
const ofItsGroups = childrenOf(groups, groups.organizationId);

const loadContact = loader(({ db }, ids) => {
  const { id, username, fullName, email } = contacts;
  return db.select({ id, username, fullName, email }).from(contacts).where(inArray(id, ids));
});

export const sections = [
  section('organization.json', organizations, {
    of: { ORGANIZATION: organizations.id },
    fields: ['id name description website currency createdAt'],
  }),
  section('logo.json', logos, {
    of: { ORGANIZATION: logos.organizationId },
    fields: ['id size'],
    file: (logo) => ({ ...logo, name: 'logo.webp' }),
  }),
  section('plan.json', plans, {
    of: { ORGANIZATION: plans.organizationId },
    fields: ['tier package'],
    derived: { features: async (plan, ctx) => (await planOf(ctx, plan.organizationId))?.features },
  }),
  section('plan-requests.jsonl', planRequests, {
    of: { ORGANIZATION: planRequests.organizationId },
    fields: ['id tier package status reason requestedAt closedAt'],
    derived: { requester: personAt('requesterId') },
  }),
  section('members.jsonl', members, {
    of: { ORGANIZATION: members.organizationId },
    fields: ['role hasBillingAccess joinedAt'],
    derived: { user: ({ userId }, ctx) => loadContact(ctx, userId) },
  }),
  section('memberships.jsonl', members, {
    of: { USER: members.userId },
    fields: ['role hasBillingAccess joinedAt'],
    derived: { organization: organizationAt('organizationId') },
  }),
  section('member-invitations.jsonl', invitations, {
    of: {
      ORGANIZATION: invitations.organizationId,
      USER: ({ db }, id) => {
        const address = db
          .select({ key: contacts.emailKey })
          .from(contacts)
          .where(eq(contacts.id, id));
        const isWaiting = and(
          eq(invitations.status, 'PENDING'),
          inArray(invitations.emailKey, address),
        );
        return or(eq(invitations.acceptedBy, id), isWaiting);
      },
    },
    fields: ['id email role status createdAt sentAt expiresAt'],
    derived: { organization: organizationAt('organizationId'), sender: personAt('senderId') },
  }),
  section('assets.jsonl', assets, {
    of: { ORGANIZATION: assets.organizationId },
    fields: [
      'id title type environment criticality description targets monitoringPerimeters status',
      'createdAt updatedAt deletedAt',
    ],
    derived: { owner: personAt('ownerId') },
    isBulky: true,
  }),
  section('asset-members.jsonl', assetMembers, {
    of: { ORGANIZATION: ofItsAssets(assetMembers.assetId), USER: assetMembers.userId },
    fields: ['assetId'],
    derived: { user: personAt('userId') },
  }),
  section('webhooks.jsonl', webhooks, {
    of: { ORGANIZATION: ofItsAssets(webhooks.assetId) },
    fields: ['id assetId name url events state createdAt'],
  }),
  section('groups.jsonl', groups, {
    of: { ORGANIZATION: groups.organizationId },
    fields: ['id name kind accessMode createdAt deletedAt'],
  }),
  section('group-members.jsonl', groupPicks, {
    of: { ORGANIZATION: ofItsGroups(groupPicks.groupId) },
    fields: ['groupId'],
    derived: { researcher: personAt('userId') },
  }),
  section('identity-provider.json', providers, {
    of: { ORGANIZATION: providers.organizationId },
    fields: ['issuer clientId assumesVerifiedEmail updatedAt'],
  }),
  section('domains.jsonl', domains, {
    of: { ORGANIZATION: domains.organizationId },
    fields: ['id name verifiedAt'],
  }),
  section('audit-log.jsonl', auditEntries, {
    of: {
      ORGANIZATION: ({ db }, subjectId) => {
        const { id, features } = organizationPlans;
        const withLog = and(eq(id, subjectId), arrayContains(features, ['AUDIT_LOG']));
        const isInPlan = exists(db.select({ id }).from(organizationPlans).where(withLog));
        return and(eq(auditEntries.organizationId, subjectId), isInPlan);
      },
    },
    fields: ['position id occurredAt type action'],
    derived: {
      actor: ({ actorId }, ctx) => personOf(ctx, actorId),
      isActorErased,
      ipAddress: ({ address }) => address,
      context: (entry, ctx) => exportContext(ctx, entry),
    },
    order: ['position'],
  }),
];
