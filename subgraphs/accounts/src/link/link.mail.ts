// Anyone can have most of these sent to any address, so they quote nothing that was typed.

import type { Template } from '@parley/kit';
import { limits } from '@parley/schema';
import type { UserRow } from '../user/user.table';
import type { LinkPurpose } from './link.table';

type Wording = [subject: string, text: string, button: string];

function linkMail(page: string, english: Wording, french: Wording): Template<string> {
  const letter = ([subject, text, label]: Wording, token: string) => ({
    subject,
    paragraphs: [text],
    action: { label, path: `${page}/${token}` },
  });
  return {
    'en-GB': (token) => ({
      ...letter(english, token),
      footnote: `The link works once, for ${limits.linkHours} hours. If you did not expect it, ignore this mail and nothing will change.`,
    }),
    'fr-FR': (token) => ({
      ...letter(french, token),
      footnote: `Ce lien ne sert qu’une fois et reste valable ${limits.linkHours} heures. Si vous ne l’attendiez pas, ignorez ce message\u00a0: rien ne changera.`,
    }),
  };
}

export const linkMails: Record<LinkPurpose, Template<string>> = {
  RESEARCHER_SIGN_UP: linkMail(
    '/signup/researcher/step-2',
    [
      'Finish creating your researcher account',
      'Welcome to Parley. Choose a username and a password, and you can start reporting.',
      'Create my account',
    ],
    [
      'Terminez la création de votre compte chercheur',
      'Bienvenue sur Parley. Choisissez un nom d’utilisateur et un mot de passe, et vous pourrez envoyer vos premiers rapports.',
      'Créer mon compte',
    ],
  ),
  ORGANIZATION_SIGN_UP: linkMail(
    '/confirm/account',
    [
      'Confirm your organization’s account',
      'Welcome to Parley. Confirm this address with the password that you chose, and your account and organization will be ready.',
      'Confirm my address',
    ],
    [
      'Confirmez le compte de votre organisation',
      'Bienvenue sur Parley. Confirmez cette adresse avec le mot de passe que vous avez choisi, et votre compte et votre organisation seront prêts.',
      'Confirmer mon adresse',
    ],
  ),
  INVITED_SIGN_UP: linkMail(
    '/signup/organization/invite/confirm/new-mail',
    [
      'Confirm your address to join your team',
      'Welcome to Parley. Confirm this address with the password that you chose, and you will join the organization that invited you.',
      'Confirm my address',
    ],
    [
      'Confirmez votre adresse pour rejoindre votre équipe',
      'Bienvenue sur Parley. Confirmez cette adresse avec le mot de passe que vous avez choisi, et vous rejoindrez l’organisation qui vous a envoyé une invitation.',
      'Confirmer mon adresse',
    ],
  ),
  ADMIN_SIGN_UP: linkMail(
    '/signup/admin',
    [
      'You are invited to administer Parley',
      'An admin of this platform has invited you to become one too.',
      'Create my admin account',
    ],
    [
      'Invitation à administrer Parley',
      'Un administrateur de cette plateforme vous invite à l’administrer à votre tour.',
      'Créer mon compte administrateur',
    ],
  ),
  PASSWORD_RESET: linkMail(
    '/reset/password',
    [
      'Reset your password',
      'Someone asked to reset the password of your Parley account. Choosing a new one signs you out everywhere and revokes your API keys and VPN configurations.',
      'Choose a new password',
    ],
    [
      'Réinitialisez votre mot de passe',
      'La réinitialisation du mot de passe de votre compte Parley a été demandée. En choisir un nouveau ferme toutes vos sessions et révoque vos clés d’API et configurations VPN.',
      'Choisir un nouveau mot de passe',
    ],
  ),
  PASSWORD_CHANGE: linkMail(
    '/confirm/password',
    [
      'Confirm your new password',
      'Your new password takes effect once you confirm it. If you did not choose one, someone knows your present password: reset it from the sign-in page.',
      'Confirm the change',
    ],
    [
      'Confirmez votre nouveau mot de passe',
      'Votre nouveau mot de passe prendra effet après votre confirmation. Si vous n’en avez pas choisi, quelqu’un connaît votre mot de passe actuel\u00a0: réinitialisez-le depuis la page de connexion.',
      'Confirmer le changement',
    ],
  ),
  EMAIL_CHANGE: linkMail(
    '/confirm/email',
    [
      'Confirm your new e-mail address',
      'Once you confirm it, your Parley account will use this address.',
      'Confirm this address',
    ],
    [
      'Confirmez votre nouvelle adresse e-mail',
      'Après votre confirmation, votre compte Parley utilisera cette adresse.',
      'Confirmer cette adresse',
    ],
  ),
  ACCOUNT_DELETION: linkMail(
    '/account-deletion-confirmation',
    [
      'Confirm the deletion of your account',
      `Your Parley account will be deleted ${limits.deletionDays} days after you confirm. Until then, you can sign in and cancel.`,
      'Confirm the deletion',
    ],
    [
      'Confirmez la suppression de votre compte',
      `Votre compte Parley sera supprimé ${limits.deletionDays} jours après votre confirmation. D’ici là, vous pourrez vous connecter et annuler.`,
      'Confirmer la suppression',
    ],
  ),
};

export const addressInUseMail: Template<UserRow> = {
  'en-GB': ({ username }) => ({
    subject: 'This address already has an account',
    paragraphs: [
      `Someone asked to use this address on Parley, but it already belongs to your account ${username}. If you have forgotten its password, you can reset it from the sign-in page.`,
    ],
    action: { label: 'Sign in', path: '/signin' },
    footnote: 'If that was not you, there is nothing to do: your account has not changed.',
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Cette adresse a déjà un compte',
    paragraphs: [
      `Quelqu’un a voulu utiliser cette adresse sur Parley, mais elle appartient déjà à votre compte ${username}. Si vous en avez oublié le mot de passe, vous pouvez le réinitialiser depuis la page de connexion.`,
    ],
    action: { label: 'Se connecter', path: '/signin' },
    footnote: 'Si ce n’était pas vous, il n’y a rien à faire\u00a0: votre compte n’a pas changé.',
  }),
};

export const noPasswordMail: Template<UserRow> = {
  'en-GB': ({ username }) => ({
    subject: 'Your account has no password to reset',
    paragraphs: [`Your Parley account ${username} signs in through its identity provider.`],
    action: { label: 'Sign in', path: '/signin' },
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Votre compte n’a pas de mot de passe à réinitialiser',
    paragraphs: [`Votre compte Parley ${username} se connecte par son fournisseur d’identité.`],
    action: { label: 'Se connecter', path: '/signin' },
  }),
};
