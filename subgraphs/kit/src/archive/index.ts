export { requireRightToArchive } from './archive.commands';
export { childrenOf, ofItsPrograms } from './belonging';
export * from './references';
export * from './section';
