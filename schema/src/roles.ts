/** From least to most: each role holds the permissions of those before it. */
export const memberRoles = [
  'DEVELOPER',
  'SECURITY_ANALYST',
  'ASSET_MANAGER',
  'MANAGER',
  'OWNER',
] as const;
export type MemberRole = (typeof memberRoles)[number];

/** A platform admin has the role `ADMIN` in every organization, without being a member. */
export const roles = [...memberRoles, 'ADMIN'] as const;
export type Role = (typeof roles)[number];

/** The role matrix: the least member role that holds each permission, and whether admins do. */
const matrix = {
  'organization:view': { from: 'DEVELOPER', admin: true },
  'program:view': { from: 'DEVELOPER', admin: true },
  'report:view': { from: 'DEVELOPER', admin: true },
  'report:comment': { from: 'DEVELOPER', admin: false },
  'report:review': { from: 'SECURITY_ANALYST', admin: false },
  'metrics:view': { from: 'SECURITY_ANALYST', admin: true },
  'wallet:view': { from: 'SECURITY_ANALYST', admin: true },
  'report:reward': { from: 'ASSET_MANAGER', admin: false },
  'asset:viewAll': { from: 'MANAGER', admin: true },
} satisfies Record<string, { from: MemberRole; admin: boolean }>;

export type Permission = keyof typeof matrix;

export function rolesWith(permission: Permission): Role[] {
  const { from, admin } = matrix[permission];
  const members = memberRoles.slice(memberRoles.indexOf(from));
  return admin ? [...members, 'ADMIN'] : members;
}

export function roleHas(role: Role | null, permission: Permission): boolean {
  return role !== null && rolesWith(permission).includes(role);
}
