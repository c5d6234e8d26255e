import { later, minutes } from '@parley/kit';

/** A credential's last use is kept to within a few minutes, so that most requests write nothing. */
export const isWorthNoting = (lastUse: Date | null, now: Date) =>
  lastUse === null || later(lastUse, minutes(5)) <= now;
