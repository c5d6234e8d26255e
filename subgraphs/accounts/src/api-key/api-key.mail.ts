import { mailOn } from '../user/mail-user';

const path = '/user/profile/settings/api-keys';

// The key's name stays out: whoever stole the session would choose what it says.
export const mailOfNewApiKey = mailOn('api-key-created', {
  'en-GB': ({ username }) => ({
    subject: 'An API key was created for your account',
    paragraphs: [
      `An API key was created for your Parley account, ${username}. Whoever holds it can act as you, within its scopes.`,
    ],
    action: { label: 'Review your API keys', path },
    footnote: 'If this was not you, revoke the key and change your password now.',
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Une clé d’API a été créée pour votre compte',
    paragraphs: [
      `Une clé d’API a été créée pour votre compte Parley, ${username}. Quiconque la détient peut agir en votre nom, dans la limite de ses autorisations.`,
    ],
    action: { label: 'Vérifier vos clés d’API', path },
    footnote:
      'Si ce n’était pas vous, révoquez la clé et changez votre mot de passe sans attendre.',
  }),
});
