import { events, type Context } from '@parley/kit';
import { and, desc, eq, gt, inArray, isNull, or } from 'drizzle-orm';
import { members } from '../member/member.table';

/**
 * The organizations that a user was in at a point of the event stream: the present ones, with
 * each later arrival and departure undone. Read in this order, one that commits meanwhile counts.
 */
export async function organizationsAt({ db }: Context, userId: string, sequence: number) {
  const present = await db
    .select({ id: members.organizationId })
    .from(members)
    .where(eq(members.userId, userId));
  const changesSince = await db
    .select({ payload: events.payload })
    .from(events)
    .where(
      and(
        or(gt(events.sequence, sequence), isNull(events.sequence)),
        inArray(events.type, ['member-joined', 'member-removed']),
        eq(events.subjectId, userId),
      ),
    )
    // Those that have no number yet are the latest, and come first.
    .orderBy(desc(events.sequence), desc(events.written));

  const ids = new Set(present.map(({ id }) => id));
  for (const { payload } of changesSince) {
    if (payload.type === 'member-joined') ids.delete(payload.organizationId);
    if (payload.type === 'member-removed') ids.add(payload.organizationId);
  }
  return [...ids];
}
