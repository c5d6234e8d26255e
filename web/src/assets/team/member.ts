import type { TeamMemberFragment } from './team-page.gen';

/** Gives members the id and the name that a table's row needs. */
export const rowsOf = (members: TeamMemberFragment[]) =>
  members.flatMap(({ user, fullName, ...member }) =>
    user ? { ...member, ...user, name: fullName || user.username } : [],
  );

export type Member = ReturnType<typeof rowsOf>[number];
