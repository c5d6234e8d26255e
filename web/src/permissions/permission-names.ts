import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { OrganizationPermission, ProgramPermission, ProgramTeamRole } from '@parley/schema';
import { roleNames } from '../organizations/role-names';

export const organizationPermissionNames: Record<OrganizationPermission, MessageDescriptor> = {
  'organization:view': msg`See the organization`,
  'metrics:view': msg`See metrics`,
  'wallet:view': msg`See the wallet`,
  'asset:create': msg`Create assets`,
  'asset:edit': msg`Edit assets`,
  'asset:manageTeam': msg`Manage an asset’s team`,
  'asset:delete': msg`Delete assets`,
  'program:create': msg`Create programs`,
  'group:view': msg`See researcher groups`,
  'asset:viewAll': msg`Reach every asset`,
  'member:manage': msg`Manage members`,
  'group:manage': msg`Manage researcher groups`,
  'organization:edit': msg`Edit the profile`,
  'plan:view': msg`See the subscription`,
  'billing:manage': msg`Edit billing details`,
  'wallet:refill': msg`Refill the wallet`,
  'invoice:view': msg`See invoices`,
  'audit:view': msg`Read and export the audit log`,
  'voc:view': msg`See the VOC’s dashboards`,
  'billing:grant': msg`Give billing access`,
  'plan:request': msg`Ask for another plan`,
  'sso:view': msg`See the single sign-on settings`,
  'sso:manage': msg`Set up single sign-on`,
  'workspace:link': msg`Link workspaces`,
  'organization:transfer': msg`Transfer ownership`,
};

export const programPermissionNames: Record<ProgramPermission, MessageDescriptor> = {
  'program:view': msg`See the program`,
  'hallOfFame:view': msg`See the hall of fame`,
  'report:view': msg`Read reports`,
  'report:comment': msg`Comment on reports`,
  'report:watch': msg`Watch reports`,
  'report:announceFix': msg`Say that a fix is ready`,
  'report:review': msg`Accept, reject and manage reports`,
  'report:score': msg`Review CVSS scores`,
  'report:rate': msg`Rate researchers`,
  'report:export': msg`Export reports`,
  'report:reward': msg`Pay rewards and missions`,
  'program:edit': msg`Edit the program`,
  'program:configure': msg`Change its settings and integrations`,
  'program:invite': msg`Invite researchers`,
  'program:manageTeam': msg`Manage its team`,
  'program:delete': msg`Delete the program`,
};

export const programRoleNames: Record<ProgramTeamRole, MessageDescriptor> = {
  DEVELOPER: roleNames.DEVELOPER,
  SECURITY_ANALYST: roleNames.SECURITY_ANALYST,
  PROGRAM_MANAGER: msg`Program manager`,
  PROGRAM_OWNER: msg`Program owner`,
  MASTER: msg`Master`,
};
