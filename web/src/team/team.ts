import type { MemberRole } from '@parley/schema';
import { TeamPageDocument } from './team-page.gen';

/** What the team's dialogs need to know of its organization. */
export interface Team {
  id: string;
  name: string;
  grantableRoles: MemberRole[];
  ownerName: string | undefined;
}

/** For a mutation after which the page must show the team anew. */
export const refreshingTeam = { refetchQueries: [TeamPageDocument], awaitRefetchQueries: true };
