export * from './burp-scope';
export * from './check-scope';
export { readPlace } from './place';
export type { Scope } from './read-scope';
export * from './scope-check';
export * from './scope-check-rules';
export * from './scope-files';
