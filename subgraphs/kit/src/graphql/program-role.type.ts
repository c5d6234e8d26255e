import { programTeamRoles } from '@parley/schema';
import { enumType } from './enum-type';

export const ProgramRoleEnum = enumType(
  'ProgramRole',
  programTeamRoles,
  "A role in a program, from least to most. The `MASTER` is the organization's owner.",
);
