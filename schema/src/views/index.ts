// The facts that a subgraph publishes for the others' filters and guards. Each view is typed here
// and defined by its owner; it is all that another subgraph may read of the owner's data.

export * from './accounts';
export * from './organizations';
export * from './payments';
export * from './programs';
export { published } from './published';
export * from './reports';
