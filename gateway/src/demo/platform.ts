import type { Cast } from './cast';
import type { Stage } from './stage';

export const setUpPlatform: (stage: Stage, cast: Cast) => Promise<void> = () => Promise.resolve();
