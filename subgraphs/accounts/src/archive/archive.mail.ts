import { limits } from '@parley/schema';
import type { NewsTemplate } from '../notification/notice';

interface Facts {
  /** Null for a user's own data. */
  organization: { id: string; name: string } | null;
}

const pathOf = ({ organization }: Facts) =>
  organization ? `/organizations/${organization.id}/export` : '/user/profile/settings/export';

const english = ({ organization }: Facts) =>
  organization ? `the data of ${organization.name}` : 'your data';
const french = ({ organization }: Facts) =>
  organization ? `des données de ${organization.name}` : 'de vos données';

export const archiveReady: NewsTemplate<Facts> = {
  'en-GB': (facts) => ({
    subject: 'Your archive is ready',
    paragraphs: [
      `The archive of ${english(facts)} on Parley is ready. You can download it for ${limits.archiveDays} days.`,
      'If you did not ask for it, delete it and change your password now.',
    ],
    action: { label: 'Go to the archive', path: pathOf(facts) },
  }),
  'fr-FR': (facts) => ({
    subject: 'Votre archive est prête',
    paragraphs: [
      `L’archive ${french(facts)} sur Parley est prête. Vous pouvez la télécharger pendant ${limits.archiveDays} jours.`,
      'Si vous ne l’avez pas demandée, supprimez-la et changez de mot de passe sans attendre.',
    ],
    action: { label: 'Accéder à l’archive', path: pathOf(facts) },
  }),
};

export const archiveFailed: NewsTemplate<Facts> = {
  'en-GB': (facts) => ({
    subject: 'Your archive could not be made',
    paragraphs: [`The archive of ${english(facts)} on Parley could not be made.`],
    action: { label: 'Ask for another', path: pathOf(facts) },
  }),
  'fr-FR': (facts) => ({
    subject: 'Votre archive n’a pas pu être créée',
    paragraphs: [`L’archive ${french(facts)} sur Parley n’a pas pu être créée.`],
    action: { label: 'En demander une autre', path: pathOf(facts) },
  }),
};
