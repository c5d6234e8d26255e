import type { Template } from '@parley/kit';

const path = '/user/profile/settings/password';

export const providerLinkedMail: Template<{ username: string; organizationName: string }> = {
  'en-GB': ({ username, organizationName }) => ({
    subject: 'Single sign-on is now linked to your account',
    paragraphs: [
      `The identity provider of ${organizationName} can now sign you in to your Parley account ${username}. Your password still works.`,
      'If you did not do this, reset your password, which also removes the link.',
    ],
    action: { label: 'See my settings', path },
  }),
  'fr-FR': ({ username, organizationName }) => ({
    subject: 'L’authentification unique est associée à votre compte',
    paragraphs: [
      `Le fournisseur d’identité de ${organizationName} peut désormais vous connecter à votre compte Parley ${username}. Votre mot de passe reste valable.`,
      'Si ce n’était pas vous, réinitialisez votre mot de passe, ce qui supprime aussi cette association.',
    ],
    action: { label: 'Voir mes paramètres', path },
  }),
};
