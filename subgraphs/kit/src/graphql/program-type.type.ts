import { programTypes } from '@parley/schema';
import { enumType } from './enum-type';

export const ProgramTypeEnum = enumType(
  'ProgramType',
  programTypes,
  'How a program works and pays.',
);
