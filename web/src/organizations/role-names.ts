import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { MemberRole, ProgramTeamRole } from '@parley/schema';

export const roleNames: Record<MemberRole | 'ADMIN', MessageDescriptor> = {
  DEVELOPER: msg`Developer`,
  SECURITY_ANALYST: msg`Security analyst`,
  ASSET_MANAGER: msg`Asset manager`,
  MANAGER: msg`Manager`,
  OWNER: msg`Owner`,
  ADMIN: msg`Platform admin`,
};

export const roleSummaries: Record<MemberRole, MessageDescriptor> = {
  DEVELOPER: msg`Reads and comments on the reports of their assets.`,
  SECURITY_ANALYST: msg`Also reviews those reports, and sees the metrics and the wallet.`,
  ASSET_MANAGER: msg`Also pays rewards, and creates and edits assets and programs.`,
  MANAGER: msg`Reaches every asset, and manages the team, billing and the audit log.`,
  OWNER: msg`Also decides on the plan, single sign-on and who owns the organization.`,
};

export const programRoleNames: Record<ProgramTeamRole, MessageDescriptor> = {
  DEVELOPER: roleNames.DEVELOPER,
  SECURITY_ANALYST: roleNames.SECURITY_ANALYST,
  PROGRAM_MANAGER: msg`Program manager`,
  PROGRAM_OWNER: msg`Program owner`,
  MASTER: msg`Master`,
};
