import { badInput, check, emit, only, viewerId, type Context } from '@parley/kit';
import {
  dayInUtc,
  inviteeRules,
  loginKey,
  missionRules,
  type FieldError,
  type MissionTerms,
} from '@parley/schema';
import { researcherFacts } from '@parley/schema/views';
import { and, eq, inArray } from 'drizzle-orm';
import { isInvitableTo } from '../audience/groups';
import { about, actOnProgram } from '../program/change-program';
import type { ProgramRow } from '../program/program.table';
import { invitations } from './invitation.table';
import { isMissionPaid } from './mission';

interface Invitees {
  programId: string;
  usernames: string[];
  mission?: MissionTerms | null;
}

/** Invites them all or, if one can't be, none. */
export function inviteResearchers(ctx: Context, { programId, ...input }: Invitees) {
  return actOnProgram(ctx, programId, 'INVITE', async (program) => {
    const { usernames } = check(inviteeRules, input);
    const mission = checkMission(ctx, program, input.mission);
    const invitees = await findInvitees(ctx, programId, usernames);

    const sent = [];
    for (const { id: researcherId, status } of invitees) {
      // Someone who had joined by themselves has nothing left to accept.
      const answer =
        status === 'ACCEPTED' ? { status } : ({ status: 'AWAITING', answeredAt: null } as const);
      const set = {
        ...answer,
        ...mission,
        senderId: viewerId(ctx),
        isBeforeStart: !program.startedAt,
        createdAt: ctx.clock.now(),
      };
      const saved = await ctx.db
        .insert(invitations)
        .values({ programId, researcherId, ...set })
        .onConflictDoUpdate({ target: [invitations.programId, invitations.researcherId], set })
        .returning();
      sent.push(only(saved));
    }
    const event = { type: 'program-invitation-sent', ...about(program) } as const;
    await emit(ctx, ...invitees.map(({ id }) => ({ ...event, userId: id })));
    return sent;
  });
}

function checkMission({ clock }: Context, { type }: ProgramRow, given?: MissionTerms | null) {
  if (type !== 'PENTEST') {
    if (given) throw badInput({ path: 'mission', code: 'NOT_FOR_THIS_TYPE' });
    return {};
  }
  if (!given) throw badInput({ path: 'mission', code: 'REQUIRED' });
  const mission = check(missionRules, given);
  if (mission.endsOn < dayInUtc(clock.now()))
    throw badInput({ path: 'endsOn', code: 'IN_THE_PAST' });
  return mission;
}

/** A username that is outside the program's groups gets the same answer as one that doesn't exist. */
async function findInvitees(ctx: Context, programId: string, usernames: string[]) {
  const { id, usernameKey } = researcherFacts;
  const found = await ctx.db
    .select({
      id,
      usernameKey,
      status: invitations.status,
      senderId: invitations.senderId,
      isMissionPaid,
    })
    .from(researcherFacts)
    .leftJoin(
      invitations,
      and(eq(invitations.programId, programId), eq(invitations.researcherId, id)),
    )
    .where(and(inArray(usernameKey, usernames.map(loginKey)), await isInvitableTo(ctx, programId)))
    .orderBy(usernameKey);

  const errors = usernames.flatMap((entry, index): FieldError[] => {
    const researcher = found.find((one) => one.usernameKey === loginKey(entry));
    const place = { path: `usernames.${index}`, entry };
    if (!researcher) return [{ ...place, code: 'NOT_IN_GROUPS' }];
    const isInvited =
      researcher.senderId && ['AWAITING', 'ACCEPTED'].includes(researcher.status ?? '');
    return isInvited || researcher.isMissionPaid ? [{ ...place, code: 'ALREADY_IN_PROGRAM' }] : [];
  });
  if (errors.length > 0) throw badInput(...errors);
  return found;
}
