/** From least to most: each role holds the permissions of those before it. */
export const memberRoles = [
  'DEVELOPER',
  'SECURITY_ANALYST',
  'ASSET_MANAGER',
  'MANAGER',
  'OWNER',
] as const;
export type MemberRole = (typeof memberRoles)[number];

/** The same ladder with one more rung, which exists only inside a program. */
const ladder = [
  'DEVELOPER',
  'SECURITY_ANALYST',
  'PROGRAM_MANAGER',
  'ASSET_MANAGER',
  'MANAGER',
  'OWNER',
] as const;
type Rung = (typeof ladder)[number];

/** A platform admin has the role `ADMIN` in every organization, without being a member. */
export const roles = [...ladder, 'ADMIN'] as const;
export type Role = (typeof roles)[number];

/** The roles in a program's team, from least to most. */
export const programTeamRoles = [
  'DEVELOPER',
  'SECURITY_ANALYST',
  'PROGRAM_MANAGER',
  'PROGRAM_OWNER',
  'MASTER',
] as const;
export type ProgramTeamRole = (typeof programTeamRoles)[number];

export const rankInProgram: Record<ProgramTeamRole, Role> = {
  DEVELOPER: 'DEVELOPER',
  SECURITY_ANALYST: 'SECURITY_ANALYST',
  PROGRAM_MANAGER: 'PROGRAM_MANAGER',
  PROGRAM_OWNER: 'ASSET_MANAGER',
  MASTER: 'OWNER',
};

/** What each role is called in a program. An admin is on no team, and is never listed in one. */
export const roleInProgram: Record<Role, ProgramTeamRole> = {
  DEVELOPER: 'DEVELOPER',
  SECURITY_ANALYST: 'SECURITY_ANALYST',
  PROGRAM_MANAGER: 'PROGRAM_MANAGER',
  ASSET_MANAGER: 'PROGRAM_OWNER',
  MANAGER: 'PROGRAM_OWNER',
  OWNER: 'MASTER',
  ADMIN: 'MASTER',
};

interface Holders {
  /** The least role that holds it. */
  from: Rung;
  admin: boolean;
  /** Whether billing access gives it to a member of any role. */
  billing?: true;
}

/** What a role allows in a program. Below manager, only in the programs of a member's assets. */
const programMatrix = {
  'program:view': { from: 'DEVELOPER', admin: true },
  'hallOfFame:view': { from: 'DEVELOPER', admin: true },
  'report:view': { from: 'DEVELOPER', admin: true },
  'report:comment': { from: 'DEVELOPER', admin: false },
  'report:watch': { from: 'DEVELOPER', admin: false },
  'report:announceFix': { from: 'DEVELOPER', admin: false },
  'report:review': { from: 'SECURITY_ANALYST', admin: false },
  'report:score': { from: 'SECURITY_ANALYST', admin: false },
  'report:rate': { from: 'SECURITY_ANALYST', admin: false },
  'report:export': { from: 'SECURITY_ANALYST', admin: true },
  'report:reward': { from: 'PROGRAM_MANAGER', admin: false },
  'report:import': { from: 'PROGRAM_MANAGER', admin: false },
  'program:edit': { from: 'PROGRAM_MANAGER', admin: true },
  'program:configure': { from: 'PROGRAM_MANAGER', admin: true },
  'program:invite': { from: 'PROGRAM_MANAGER', admin: true },
  'program:manageTeam': { from: 'ASSET_MANAGER', admin: true },
  'program:delete': { from: 'ASSET_MANAGER', admin: true },
} satisfies Record<string, Holders>;

/** What a role allows in the organization, and on the assets that the member can access. */
const organizationMatrix = {
  'organization:view': { from: 'DEVELOPER', admin: true },
  'metrics:view': { from: 'SECURITY_ANALYST', admin: true },
  'triage:manage': { from: 'SECURITY_ANALYST', admin: false },
  'wallet:view': { from: 'SECURITY_ANALYST', admin: true, billing: true },
  'asset:create': { from: 'ASSET_MANAGER', admin: true },
  'asset:edit': { from: 'ASSET_MANAGER', admin: true },
  'asset:manageTeam': { from: 'ASSET_MANAGER', admin: true },
  'asset:delete': { from: 'ASSET_MANAGER', admin: true },
  'program:create': { from: 'ASSET_MANAGER', admin: true },
  'group:view': { from: 'ASSET_MANAGER', admin: true },
  'asset:viewAll': { from: 'MANAGER', admin: true },
  'member:manage': { from: 'MANAGER', admin: true },
  'group:manage': { from: 'MANAGER', admin: true },
  'organization:edit': { from: 'MANAGER', admin: true },
  'plan:view': { from: 'MANAGER', admin: true },
  'billing:manage': { from: 'MANAGER', admin: true, billing: true },
  'wallet:refill': { from: 'MANAGER', admin: true, billing: true },
  'invoice:view': { from: 'MANAGER', admin: true, billing: true },
  'audit:view': { from: 'MANAGER', admin: true },
  'voc:view': { from: 'MANAGER', admin: true },
  'billing:grant': { from: 'OWNER', admin: false },
  'plan:request': { from: 'OWNER', admin: false },
  'sso:view': { from: 'OWNER', admin: true },
  'sso:manage': { from: 'OWNER', admin: false },
  'workspace:link': { from: 'OWNER', admin: true },
  'organization:export': { from: 'OWNER', admin: false },
  'organization:transfer': { from: 'OWNER', admin: true },
} satisfies Record<string, Holders>;

export type ProgramPermission = keyof typeof programMatrix;
export type OrganizationPermission = keyof typeof organizationMatrix;
export type Permission = ProgramPermission | OrganizationPermission;

function permissionsOf<Key extends string>(rows: Record<Key, Holders>): Key[] {
  return Object.keys(rows).filter((key): key is Key => key in rows);
}

export const programPermissions = permissionsOf(programMatrix);
export const organizationPermissions = permissionsOf(organizationMatrix);

const matrix: Record<Permission, Holders> = { ...programMatrix, ...organizationMatrix };

export function rolesWith(permission: Permission): Role[] {
  const { from, admin } = matrix[permission];
  const members = ladder.slice(ladder.indexOf(from));
  return admin ? [...members, 'ADMIN'] : members;
}

export function roleHas(role: Role | null, permission: Permission): boolean {
  return role !== null && rolesWith(permission).includes(role);
}

export const comesWithBillingAccess = (permission: Permission) =>
  matrix[permission].billing ?? false;

/** Someone's place in an organization. */
export interface Membership {
  role: Role;
  hasBillingAccess: boolean;
}

export function membershipHas(membership: Membership | null, permission: Permission): boolean {
  if (!membership) return false;
  const { role, hasBillingAccess } = membership;
  return roleHas(role, permission) || (hasBillingAccess && comesWithBillingAccess(permission));
}

/** Nobody grants a role above their own, or acts on a member who has one. */
export const outranks = (role: Role, other: Role) => roles.indexOf(role) > roles.indexOf(other);
