import type { Template } from '@parley/kit';
import type { UserRow } from '../user/user.table';

const quoted = (reason: string | null) => (reason ? [reason] : []);

export const suspendedMail: Template<UserRow> = {
  'en-GB': ({ username, suspensionReason }) => ({
    subject: 'Your account is suspended',
    paragraphs: [
      `An admin has suspended your Parley account ${username}. You can’t sign in, and your API keys and VPN configurations don’t work.`,
      ...quoted(suspensionReason),
    ],
    footnote: 'To contest this, contact the platform’s administrators.',
  }),
  'fr-FR': ({ username, suspensionReason }) => ({
    subject: 'Votre compte est suspendu',
    paragraphs: [
      `Un administrateur a suspendu votre compte Parley ${username}. Vous ne pouvez plus vous connecter, et vos clés d’API et configurations VPN ne fonctionnent plus.`,
      ...quoted(suspensionReason),
    ],
    footnote: 'Pour contester cette décision, contactez les administrateurs de la plateforme.',
  }),
};

export const reinstatedMail: Template<UserRow> = {
  'en-GB': ({ username }) => ({
    subject: 'Your account is open again',
    paragraphs: [`The suspension of your Parley account ${username} is over.`],
    action: { label: 'Sign in', path: '/signin' },
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Votre compte est rétabli',
    paragraphs: [`La suspension de votre compte Parley ${username} est levée.`],
    action: { label: 'Se connecter', path: '/signin' },
  }),
};
