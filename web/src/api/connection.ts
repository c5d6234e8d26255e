// What the links and the screens tell each other about the way to the server.

import { Subject } from 'rxjs';

/** The server answered a request as it would a visitor's. */
export const sessionRefused = new Subject<void>();

export const sessionRestored = new Subject<void>();

/** Whatever happened in the meantime was never announced, so every page asks again. */
export const interruptionOver = new Subject<void>();
