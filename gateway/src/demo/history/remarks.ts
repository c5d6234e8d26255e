// What teams and researchers say along the way.

const english = {
  questions: [
    [
      'Which account did you use? We would like to find it in our logs.',
      'The one with my username and `+bounty` in its address.',
    ],
    [
      'We cannot reproduce this on staging. Is it production only?',
      'I only tried production. It still worked ten minutes ago.',
    ],
    [
      'Did you keep any data that was not yours?',
      'No. I stopped at the first proof, and deleted the capture.',
    ],
    [
      'Could you give us the time of your last attempt, in UTC?',
      'About an hour before I sent the report, through my usual VPN address.',
    ],
    [
      'Does it need anything unusual on the victim’s side?',
      'Nothing: default settings, and the latest release.',
    ],
  ],
  TO_FIX: [
    'Reproduced, and passed to the team that owns it. Thank you.',
    'Confirmed. Your steps worked the first time.',
    'Good find. We have opened a ticket, and will tell you when it ships.',
    'Valid. We are checking whether the same mistake was made elsewhere.',
    '',
  ],
  WONT_FIX: [
    'You are right, but this component is being retired, and we accept the risk until then.',
    'Valid. The impact is small and the change is not, so we will live with it.',
    'We monitor this instead of blocking it, since a fix would break older clients.',
  ],
  DUPLICATE: [
    'Another researcher got there first. The fix is under way.',
    'Same root cause as an earlier report, which is still open. Sorry.',
    'A clear report, but we already knew of this one.',
  ],
  NOT_A_BUG: [
    'We see no way to harm a user with this. Do write again if you can show one.',
    'This works as we intend it to.',
    'Thank you. Without a demonstrated impact, this does not qualify.',
    'We looked into it, and found nothing that an attacker would gain.',
  ],
  OUT_OF_SCOPE: [
    'The program’s rules exclude this. Please read them before you test further.',
    'This is outside the scope, so we cannot take it.',
  ],
  INFORMATIVE: [
    'Good to know, and we will tidy it up. It is not a vulnerability, though.',
    'Accurate, but harmless as things stand. We have passed it on as advice.',
  ],
  WITHDRAWN: ['On a second look, I can show no impact. Sorry for the noise.'],
  acknowledgement: [
    'Thank you. We have asked the team that owns it to reproduce this.',
    'We have your report, and need a few more days to check it.',
  ],
  reset: ['The developers dispute our analysis, so we are taking a second look.'],
  bonus: ['For the quality of the write-up.', 'Your report led us to two more cases.'],
  doubleCheck: ['The fix is live. Could you try again?', 'Deployed this morning. Does it hold?'],
} as const;

type Remarks = {
  [Kind in keyof typeof english]: readonly (Kind extends 'questions'
    ? readonly [question: string, answer: string]
    : string)[];
};

const french: Remarks = {
  questions: [
    [
      'Avec quel compte avez-vous testé ?',
      'Celui qui porte mon pseudonyme, créé pour le programme.',
    ],
    ['Avez-vous conservé des données de tiers ?', 'Non, je me suis arrêté à la première preuve.'],
  ],
  TO_FIX: ['Reproduit, merci. L’équipe concernée est prévenue.', 'Confirmé. Beau travail.'],
  WONT_FIX: ['C’est exact, mais ce module va disparaître : nous acceptons le risque d’ici là.'],
  DUPLICATE: ['Un autre chercheur l’a signalée avant vous. Le correctif est en cours.'],
  NOT_A_BUG: ['Nous ne voyons pas d’impact pour nos clients.'],
  OUT_OF_SCOPE: ['Cette cible est hors du périmètre.'],
  INFORMATIVE: ['C’est bon à savoir, mais ce n’est pas une vulnérabilité.'],
  WITHDRAWN: ['Après vérification, je ne peux montrer aucun impact. Désolé pour le bruit.'],
  acknowledgement: ['Merci. Nous avons demandé à l’équipe concernée de le reproduire.'],
  reset: ['Les développeurs contestent notre analyse : nous la reprenons.'],
  bonus: ['Pour la clarté du rapport.'],
  doubleCheck: ['Le correctif est en production. Pouvez-vous vérifier ?'],
};

export const remarksIn = (isFrench: boolean): Remarks => (isFrench ? french : english);
