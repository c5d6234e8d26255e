import { signedIn } from './people';

export const writingAidOperations = {
  vulnerabilityTypes: { scope: 'ANY_SCOPE', who: signedIn },
  weaknesses: { scope: 'ANY_SCOPE', who: signedIn },
  markdownHtml: { scope: 'ANY_SCOPE', who: signedIn, args: () => ({ text: '**a**' }) },
};
