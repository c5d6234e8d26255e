import type { Cast } from './cast';
import type { Stage } from './stage';

export const writeProfiles: (stage: Stage, cast: Cast) => Promise<void> = () => Promise.resolve();
