import { signedIn } from './people';

export const weaknessOperations = {
  vulnerabilityTypes: { scope: 'ANY_SCOPE', who: signedIn },
  weaknesses: { scope: 'ANY_SCOPE', who: signedIn },
};
