import { programLetter } from './program-letter';

const paragraphsOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export const invited = programLetter(
  {
    'en-GB': (name) => [
      `You are invited to ${name}`,
      `The team of ${name} invites you to test it. Accept to see its scope and to report.`,
    ],
    'fr-FR': (name) => [
      `Invitation au programme ${name}`,
      `L’équipe de ${name} vous invite à le tester. Acceptez pour voir son périmètre et envoyer des rapports.`,
    ],
  },
  {
    labels: { 'en-GB': 'See the invitation', 'fr-FR': 'Voir l’invitation' },
    pathOf: () => '/invites',
  },
);

const toReports = {
  labels: { 'en-GB': 'See your reports', 'fr-FR': 'Voir vos rapports' },
  pathOf: () => '/reports',
};

export const paused = programLetter(
  {
    'en-GB': (name) => [
      `${name} is paused`,
      `Please stop testing ${name} until it resumes. The reports that you have sent go on as usual.`,
    ],
    'fr-FR': (name) => [
      `${name} est en pause`,
      `Merci de ne plus tester ${name} jusqu’à sa reprise. Les rapports que vous avez envoyés suivent leur cours.`,
    ],
  },
  toReports,
);

export const resumed = programLetter({
  'en-GB': (name) => [
    `${name} has resumed`,
    `${name} takes reports again. Check its scope before you go on testing.`,
  ],
  'fr-FR': (name) => [
    `${name} a repris`,
    `${name} accepte de nouveau les rapports. Vérifiez son périmètre avant de reprendre vos tests.`,
  ],
});

export const archived = programLetter(
  {
    'en-GB': (name) => [
      `${name} has been archived`,
      `${name} has ended, so please stop testing it. The reports that you have sent stay open to you.`,
    ],
    'fr-FR': (name) => [
      `${name} a été archivé`,
      `${name} est terminé\u00a0: merci de ne plus le tester. Les rapports que vous avez envoyés restent consultables.`,
    ],
  },
  toReports,
);

export const updated = (changelog: string) =>
  programLetter(
    {
      'en-GB': (name) => [
        `${name} has been updated`,
        `A new version of ${name} is in force. Reports that you have already sent are judged by the one before.`,
        ...paragraphsOf(changelog),
      ],
      'fr-FR': (name) => [
        `${name} a été mis à jour`,
        `Une nouvelle version de ${name} est en vigueur. Les rapports déjà envoyés restent jugés selon la précédente.`,
        ...paragraphsOf(changelog),
      ],
    },
    {
      labels: { 'en-GB': 'See what has changed', 'fr-FR': 'Voir les changements' },
      pathOf: ({ id }) => `/programs/${id}?scroll=changelog`,
    },
  );

export const issueSolved = programLetter({
  'en-GB': (name) => [
    `Your issue on ${name} is solved`,
    `The team of ${name} has solved the issue that you raised. Thank you.`,
  ],
  'fr-FR': (name) => [
    `Votre problème sur ${name} est résolu`,
    `L’équipe de ${name} a résolu le problème que vous avez signalé. Merci.`,
  ],
});

export const issueNotFound = programLetter({
  'en-GB': (name) => [
    `Your issue on ${name} was not found`,
    `The team of ${name} could not reproduce the issue that you raised. If it goes on, raise it again with more detail.`,
  ],
  'fr-FR': (name) => [
    `Votre problème sur ${name} n’a pas été constaté`,
    `L’équipe de ${name} n’a pas pu reproduire le problème que vous avez signalé. S’il persiste, signalez-le de nouveau avec plus de détails.`,
  ],
});

export function message({ subject, message }: { subject: string; message: string }) {
  const paragraphs = paragraphsOf(message);
  return programLetter({
    'en-GB': (name) => [
      `${name}: ${subject}`,
      `The team of ${name} writes to its researchers:`,
      ...paragraphs,
    ],
    'fr-FR': (name) => [
      `${name} : ${subject}`,
      `L’équipe de ${name} écrit à ses chercheurs :`,
      ...paragraphs,
    ],
  });
}

export const banned = programLetter({
  'en-GB': (name) => [
    `You are banned from ${name}`,
    `${name} takes no new reports from you. Its page says why, and until when. Those that you have sent go on as usual.`,
  ],
  'fr-FR': (name) => [
    `Exclusion du programme ${name}`,
    `${name} n’accepte plus de nouveaux rapports de votre part. Sa page en donne la raison et la durée. Ceux que vous avez envoyés suivent leur cours.`,
  ],
});

export const unbanned = programLetter({
  'en-GB': (name) => [`Your ban from ${name} is lifted`, `You can report to ${name} again.`],
  'fr-FR': (name) => [
    `Votre exclusion de ${name} est levée`,
    `Vous pouvez de nouveau envoyer des rapports à ${name}.`,
  ],
});
