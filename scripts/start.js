// `npm start`: installs and builds what is missing, then becomes `parley demo`.

import { buildIfStale } from './bundle.js';
import { installIfMissing } from './install.js';

installIfMissing();
await buildIfStale();

process.argv.splice(2, 0, 'demo');
await import('../dist/server/parley.js');
