import type { WholeImportFragment } from './whole-import.gen';

export type Import = WholeImportFragment;
export type Preview = NonNullable<Import['preview']>;
export type Problem = Preview['problems'][number];

export const isWorking = ({ status }: Import) => status === 'CHECKING' || status === 'IMPORTING';
export const isUnfinished = (one: Import) => isWorking(one) || one.status === 'CHECKED';
