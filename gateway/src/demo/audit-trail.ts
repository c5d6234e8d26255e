import { openSession, signOut } from '@parley/accounts';
import { minutes } from '@parley/kit';
import { noteReading } from '@parley/reports';
import type { Cast } from './cast';
import type { Stage } from './stage';

/** The team signs in one morning, and asks an admin to look at a report with them. */
export async function askForSupport({ as, wait }: Stage, cast: Cast, reportId: string) {
  for (const member of [cast.analyst, cast.manager, cast.owner]) {
    const visit = as(member);
    await openSession(visit, member);
    await signOut(visit);
    await wait(minutes(17));
  }
  await noteReading(as(cast.admin), reportId);
}
