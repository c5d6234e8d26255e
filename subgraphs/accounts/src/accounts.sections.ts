import { loader, organizationAt, personAt, section } from '@parley/kit';
import { eq, inArray } from 'drizzle-orm';
import { abuseReports } from './abuse/abuse-report.table';
import { apiKeys } from './api-key/api-key.table';
import { avatars } from './avatar/avatar.table';
import { notifications } from './notification/notification.table';
import { listPreferences } from './notification/preferences';
import { profiles } from './researcher/profile.table';
import { sessions } from './session/session.table';
import { identities } from './single-sign-on/identity.table';
import { strikeForceRequests } from './strike-force/strike-force.table';
import { legalDocuments, termsAcceptances, termsVersions } from './terms/terms.table';
import { secondFactors } from './two-factor/two-factor.table';
import { users } from './user/user.table';
import { vpnConfigurations } from './vpn/vpn.table';

const loadTerms = loader(({ db }, ids) =>
  db
    .select({
      id: termsVersions.id,
      name: legalDocuments.englishName,
      reference: termsVersions.reference,
    })
    .from(termsVersions)
    .innerJoin(legalDocuments, eq(legalDocuments.id, termsVersions.documentId))
    .where(inArray(termsVersions.id, ids)),
);

export const sections = [
  section('account.json', users, {
    of: { USER: users.id },
    fields: [
      'id kind username firstName lastName email locale issuer subject',
      'createdAt lastSignInAt deletionDueAt',
    ],
    derived: { notificationSettings: (_user, ctx) => listPreferences(ctx) },
  }),
  section('profile.json', profiles, {
    of: { USER: profiles.id },
    fields: [
      'isPublic dateOfBirth nationality country biography job hobbies quote coreSkills otherSkills',
      'languages twitter linkedin github blog unavailableStartAt unavailableEndAt',
    ],
  }),
  section('avatar.json', avatars, {
    of: { USER: avatars.userId },
    fields: ['id size'],
    file: (avatar) => ({ ...avatar, name: 'avatar.webp' }),
  }),
  section('strike-force.json', strikeForceRequests, {
    of: { USER: strikeForceRequests.id },
    fields: ['status requestedAt decidedAt reason'],
  }),
  section('sessions.jsonl', sessions, {
    of: { USER: sessions.userId },
    fields: ['id address userAgent createdAt lastSeenAt expiresAt'],
  }),
  section('api-keys.jsonl', apiKeys, {
    of: { USER: apiKeys.userId },
    fields: ['id name redirectUrl scopes createdAt expiresAt lastUsedAt'],
  }),
  section('second-factors.jsonl', secondFactors, {
    of: { USER: secondFactors.userId },
    fields: ['method isEnabled'],
  }),
  section('sign-on-identities.jsonl', identities, {
    of: { USER: identities.userId },
    fields: ['issuer subject linkedAt'],
    derived: { organization: organizationAt('organizationId') },
  }),
  section('vpn-configurations.jsonl', vpnConfigurations, {
    of: { USER: vpnConfigurations.userId },
    fields: ['id label createdAt expiresAt revokedAt'],
  }),
  section('terms-acceptances.jsonl', termsAcceptances, {
    of: { USER: termsAcceptances.userId },
    fields: ['acceptedAt'],
    derived: { terms: ({ versionId }, ctx) => loadTerms(ctx, versionId) },
  }),
  section('notifications.jsonl', notifications, {
    of: { USER: notifications.userId },
    fields: ['id type read publishedAt'],
    derived: { page: ({ path }) => path },
    order: ['position'],
  }),
  section('abuse-reports.jsonl', abuseReports, {
    of: { USER: abuseReports.reporterId },
    fields: ['id reason createdAt'],
    derived: { researcher: personAt('researcherId') },
  }),
];
