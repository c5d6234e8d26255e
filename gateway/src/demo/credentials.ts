import type { Cast } from './cast';
import type { Stage } from './stage';

export const issueCredentials: (stage: Stage, cast: Cast) => Promise<void> = () =>
  Promise.resolve();
