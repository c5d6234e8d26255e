import { everyone } from './people';

export const signOnOperations = {
  sisterPlatforms: { who: everyone },
  singleSignOnStart: { who: everyone, answer: 'NOT_FOUND' },
  singleSignOnFinish: { who: everyone, answer: 'NOT_FOUND' },
};
