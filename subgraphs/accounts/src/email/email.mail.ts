import type { Template } from '@parley/kit';
import type { UserRow } from '../user/user.table';

export const emailChangedMail: Template<UserRow> = {
  'en-GB': ({ username, email }) => ({
    subject: 'Your e-mail address has changed',
    paragraphs: [
      `Your Parley account ${username} now uses ${email}.`,
      'If you did not do this, tell the platform’s administrators at once.',
    ],
  }),
  'fr-FR': ({ username, email }) => ({
    subject: 'Votre adresse e-mail a changé',
    paragraphs: [
      `Votre compte Parley ${username} utilise désormais ${email}.`,
      'Si ce n’était pas vous, prévenez sans attendre les administrateurs de la plateforme.',
    ],
  }),
};
