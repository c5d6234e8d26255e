import type { Template } from '@parley/kit';
import type { UserRow } from '../user/user.table';

export const passwordChangedMail: Template<UserRow> = {
  'en-GB': ({ username }) => ({
    subject: 'Your password has changed',
    paragraphs: [
      `The password of your Parley account ${username} has changed, and its other sessions have ended.`,
      'If you did not do this, secure your mailbox, then reset the password.',
    ],
    action: { label: 'Reset my password', path: '/reset' },
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Votre mot de passe a changé',
    paragraphs: [
      `Le mot de passe de votre compte Parley ${username} a changé, et ses autres sessions ont été fermées.`,
      'Si ce n’était pas vous, sécurisez votre messagerie, puis réinitialisez le mot de passe.',
    ],
    action: { label: 'Réinitialiser mon mot de passe', path: '/reset' },
  }),
};
