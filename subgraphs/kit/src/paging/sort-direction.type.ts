import { enumType } from '../graphql/enum-type';

export const sortDirections = ['ASCENDING', 'DESCENDING'] as const;
export type SortDirection = (typeof sortDirections)[number];

export const SortDirectionEnum = enumType(
  'SortDirection',
  sortDirections,
  'Which end comes first.',
);
