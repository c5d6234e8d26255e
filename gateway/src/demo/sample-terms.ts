const sample = {
  english: '> Sample text, written for this demo. It binds nobody and is not legal advice.',
  french:
    '> Texte d’exemple, écrit pour cette démo. Il n’engage personne et n’est pas un avis juridique.',
};

const textOf = (...parts: string[]) => parts.join('\n\n');

const researchersFirst = {
  reference: '1.0',
  englishText: textOf(
    sample.english,
    '## Testing',
    'Test only what a program lists in its scope, and follow its rules. Stop as soon as you have shown that a flaw exists.',
    '## Confidentiality',
    'Share a finding with nobody but the organization, unless it agrees in writing.',
    '## Rewards',
    'The organization decides on a reward, by the table that was in force when you reported. You declare that income yourself.',
  ),
  frenchText: textOf(
    sample.french,
    '## Tests',
    'Ne testez que le périmètre d’un programme, en respectant ses règles. Arrêtez-vous dès que la faille est démontrée.',
    '## Confidentialité',
    'Ne communiquez une vulnérabilité qu’à l’organisation, sauf accord écrit de sa part.',
    '## Primes',
    'L’organisation fixe la prime selon la grille en vigueur à la date de votre rapport. Il vous revient de déclarer ce revenu.',
  ),
};

export const researcherTerms = {
  englishName: 'Terms of use for researchers (sample)',
  frenchName: 'Conditions d’utilisation des chercheurs (exemple)',
  audience: 'RESEARCHERS',
  ...researchersFirst,
} as const;

export const revisedResearcherTerms = {
  reference: '1.1',
  englishText: textOf(
    researchersFirst.englishText,
    '## Personal data',
    "If you come across other people's data, read no more than your proof needs, say so in your report, and delete your copies.",
  ),
  frenchText: textOf(
    researchersFirst.frenchText,
    '## Données personnelles',
    'Si vous accédez aux données d’autrui, limitez-vous à ce qu’exige votre preuve, signalez-le dans votre rapport et supprimez vos copies.',
  ),
};

const customersFirst = {
  reference: '1.0',
  englishText: textOf(
    sample.english,
    '## Authorisation',
    'You put in scope only systems that you own or may have tested. You take no action against a researcher who follows your rules.',
    '## Reports',
    'You review each report in good faith, and give a reason when you reject one.',
    '## Payment',
    "Rewards, the platform's fee and any VAT are paid from your wallet.",
  ),
  frenchText: textOf(
    sample.french,
    '## Autorisation',
    'Vous n’inscrivez au périmètre que des systèmes qui vous appartiennent ou que vous pouvez faire tester. Vous ne poursuivez pas un chercheur qui respecte vos règles.',
    '## Rapports',
    'Vous examinez chaque rapport de bonne foi et motivez tout rejet.',
    '## Paiement',
    'Les primes, la commission de la plateforme et l’éventuelle TVA sont prélevées sur votre portefeuille.',
  ),
};

export const customerTerms = {
  englishName: 'Terms of service for organizations (sample)',
  frenchName: 'Conditions de service des organisations (exemple)',
  audience: 'CUSTOMERS',
  ...customersFirst,
} as const;

export const revisedCustomerTerms = {
  reference: '1.1',
  englishText: textOf(
    customersFirst.englishText,
    '## Your team',
    'You answer for the people whom you invite, and remove their access when they leave.',
  ),
  frenchText: textOf(
    customersFirst.frenchText,
    '## Votre équipe',
    'Vous répondez des personnes que vous invitez et retirez leur accès à leur départ.',
  ),
};
