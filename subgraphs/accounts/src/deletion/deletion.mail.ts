import type { Template } from '@parley/kit';
import { limits } from '@parley/schema';
import type { UserRow } from '../user/user.table';

const path = '/user/profile/settings/delete-my-account';

export const deletionScheduledMail: Template<UserRow> = {
  'en-GB': ({ username }) => ({
    subject: 'Your account will be deleted',
    paragraphs: [
      `Your Parley account ${username} will be deleted in ${limits.deletionDays} days. Your personal data will go, and your reports and comments will stay under a pseudonym.`,
    ],
    action: { label: 'Keep my account', path },
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Votre compte va être supprimé',
    paragraphs: [
      `Votre compte Parley ${username} sera supprimé dans ${limits.deletionDays} jours. Vos données personnelles seront effacées\u00a0; vos rapports et commentaires resteront sous un pseudonyme.`,
    ],
    action: { label: 'Garder mon compte', path },
  }),
};

export const deletionCancelledMail: Template<UserRow> = {
  'en-GB': ({ username }) => ({
    subject: 'Your account will not be deleted',
    paragraphs: [
      `The deletion of your Parley account ${username} is cancelled.`,
      'If you did not cancel it, you have since become an organization’s owner or the platform’s last admin. Hand that role over, then ask again.',
    ],
    action: { label: 'Open my settings', path },
  }),
  'fr-FR': ({ username }) => ({
    subject: 'Votre compte ne sera pas supprimé',
    paragraphs: [
      `La suppression de votre compte Parley ${username} est annulée.`,
      'Si vous ne l’avez pas annulée, c’est que vous êtes entre-temps propriétaire d’une organisation ou dernier administrateur de la plateforme. Transmettez ce rôle, puis renouvelez votre demande.',
    ],
    action: { label: 'Ouvrir mes paramètres', path },
  }),
};
