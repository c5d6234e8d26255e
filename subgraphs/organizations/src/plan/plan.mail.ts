import { defineConsumer, queueMail, type Context, type Template } from '@parley/kit';
import type { Locale, PlanPackage, PlanTier, PlanChoice } from '@parley/schema';
import { contacts } from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { members } from '../member/member.table';
import { organizations } from '../organization/organization.table';
import { planRequests } from './plan.table';

interface Facts {
  organization: string;
  tier: string;
  packageName: string;
  path: string;
}

const tierNames: Record<PlanTier, string> = {
  PROJECT: 'Project',
  ENTERPRISE: 'Enterprise',
  CORPORATE: 'Corporate',
};

const brandNames = { BUG_BOUNTY: 'Bug Bounty', VDP: 'VDP', VOC: 'VOC' };
const packageNames: Record<Locale, Record<PlanPackage, string>> = {
  'en-GB': { ...brandNames, CUSTOM: 'custom', NO_PLAN: '' },
  'fr-FR': { ...brandNames, CUSTOM: 'sur mesure', NO_PLAN: '' },
};

const english = (path: string) => ({ label: 'Open the subscription', path });
const french = (path: string) => ({ label: 'Ouvrir l’abonnement', path });

const changed: Template<Facts> = {
  'en-GB': ({ organization, tier, packageName, path }) => ({
    subject: `The plan of ${organization} has changed`,
    paragraphs: [
      `${organization} is now on the ${tier} tier, with the ${packageName} package.`,
      'The subscription page shows what that includes. A change of plan deletes nothing.',
    ],
    action: english(path),
  }),
  'fr-FR': ({ organization, tier, packageName, path }) => ({
    subject: `L’offre de l’organisation ${organization} a changé`,
    paragraphs: [
      `${organization} est désormais au palier ${tier}, avec la formule ${packageName}.`,
      'La page de l’abonnement en détaille le contenu. Un changement d’offre ne supprime rien.',
    ],
    action: french(path),
  }),
};

const ended: Template<Facts> = {
  'en-GB': ({ organization, path }) => ({
    subject: `${organization} no longer has a plan`,
    paragraphs: [
      'Nothing is deleted, and its reports stay readable. You can ask for a plan on the subscription page.',
    ],
    action: english(path),
  }),
  'fr-FR': ({ organization, path }) => ({
    subject: `${organization} n’a plus d’offre`,
    paragraphs: [
      'Rien n’est supprimé, et ses rapports restent consultables. Vous pouvez demander une offre sur la page de l’abonnement.',
    ],
    action: french(path),
  }),
};

/** An admin's reason is on the page that the mail links to, and stays out of the mail. */
const refused: Template<Facts> = {
  'en-GB': ({ organization, tier, packageName, path }) => ({
    subject: `The change of plan for ${organization} was refused`,
    paragraphs: [
      `The request for the ${tier} tier with the ${packageName} package was refused, and the plan stays as it is. The subscription page gives the reason.`,
    ],
    action: english(path),
  }),
  'fr-FR': ({ organization, tier, packageName, path }) => ({
    subject: `Le changement d’offre pour ${organization} a été refusé`,
    paragraphs: [
      `La demande du palier ${tier} avec la formule ${packageName} a été refusée, et l’offre reste inchangée. La page de l’abonnement en indique le motif.`,
    ],
    action: french(path),
  }),
};

async function mailOwner(
  ctx: Context,
  key: string,
  template: Template<Facts>,
  plan: PlanChoice & { organizationId: string },
) {
  const [owner] = await ctx.db
    .select({
      id: contacts.id,
      email: contacts.email,
      locale: contacts.locale,
      organization: organizations.name,
    })
    .from(members)
    .innerJoin(contacts, eq(contacts.id, members.userId))
    .innerJoin(organizations, eq(organizations.id, members.organizationId))
    .where(and(eq(members.organizationId, plan.organizationId), eq(members.role, 'OWNER')));
  if (!owner) return;

  const locale = owner.locale ?? 'en-GB';
  const letter = template[locale]({
    organization: owner.organization,
    tier: tierNames[plan.tier],
    packageName: packageNames[locale][plan.package],
    path: `/organizations/${plan.organizationId}/subscription`,
  });
  await queueMail(ctx, { key, recipient: owner.email, userId: owner.id, locale, letter });
}

export const planMail = [
  defineConsumer('organizations.mail.plan-changed', ['plan-changed'], async (ctx, event) => {
    const { id, payload } = event;
    await mailOwner(ctx, id, payload.package === 'NO_PLAN' ? ended : changed, payload);
  }),

  defineConsumer(
    'organizations.mail.plan-request-refused',
    ['plan-request-refused'],
    async (ctx, { id, subjectId }) => {
      const [request] = await ctx.db
        .select()
        .from(planRequests)
        .where(eq(planRequests.id, subjectId));
      if (request) await mailOwner(ctx, id, refused, request);
    },
  ),
];
