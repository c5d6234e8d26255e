import { config } from 'zod';

// Zod tries `eval` as it builds a schema, which the content security policy reports as a violation.
// So this module has to run before any that defines one.
config({ jitless: true });
