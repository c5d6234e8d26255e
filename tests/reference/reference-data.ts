import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The lines of a public data set. These sets aren't Parley's to ship, so a setting names their folder. */
export const linesOf = (file) =>
  readFileSync(join(process.env.PARLEY_REFERENCE_DATA, file), 'utf8').split('\n').filter(Boolean);
