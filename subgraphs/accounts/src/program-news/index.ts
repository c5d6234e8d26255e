// Programs have another owner. Their mail is written here, because only accounts knows addresses.

import { defineConsumer, only, type Context, type Feature, type Template } from '@parley/kit';
import type { EventType, ParleyEvent, Permission } from '@parley/schema';
import {
  programFacts,
  programInvitees,
  programMessages,
  programVersionFacts,
} from '@parley/schema/views';
import { and, eq, inArray, isNull, not } from 'drizzle-orm';
import { mailUser } from '../user/mail-user';
import { users } from '../user/user.table';
import { mailOfOperationAnswer } from './operation.mail';
import { inviteesOf, owingTerms, researchersOf, teamOf, type ProgramFacts } from './recipients';
import * as toResearchers from './researcher.mail';
import * as toTeam from './team.mail';

interface News {
  to: string[];
  template: Template<ProgramFacts>;
  /** What some of them get instead. */
  exceptions?: { to: string[]; template: Template<ProgramFacts> };
}

const mailOn = <Type extends EventType>(
  type: Type,
  tell: (
    ctx: Context,
    program: ProgramFacts,
    event: Extract<ParleyEvent, { type: Type }>,
  ) => Promise<News>,
) =>
  defineConsumer(`accounts.mail.${type}`, [type], async (ctx, { id, subjectId, payload }) => {
    const program = only(
      await ctx.db.select().from(programFacts).where(eq(programFacts.id, subjectId)),
    );
    const { to, template, exceptions } = await tell(ctx, program, payload);
    const recipients = await ctx.db
      .select()
      .from(users)
      .where(and(inArray(users.id, to), isNull(users.suspendedAt)));
    for (const user of recipients) {
      const theirs = exceptions?.to.includes(user.id) ? exceptions.template : template;
      await mailUser(ctx, { key: `${id}:${user.id}`, user }, theirs, program);
    }
  });

const researchersHear =
  (template: News['template']) => async (ctx: Context, program: ProgramFacts) => ({
    to: await researchersOf(ctx, program),
    template,
  });

const teamHears =
  (template: News['template'], permission: Permission = 'program:edit') =>
  async (ctx: Context, program: ProgramFacts) => ({
    to: (await teamOf(ctx, program, permission)).map(({ id }) => id),
    template,
  });

const awaiting = eq(programInvitees.status, 'AWAITING');
const wasEarly = eq(programInvitees.isBeforeStart, true);

export const programNewsFeature: Feature = {
  consumers: [
    // Whoever is invited before a program starts is told when it does.
    mailOn('program-invitation-sent', async (ctx, program, { userId }) => ({
      to: await inviteesOf(
        ctx,
        program,
        and(awaiting, eq(programInvitees.userId, userId), not(wasEarly)),
      ),
      template: toResearchers.invited,
    })),
    mailOn('program-started', async (ctx, program) => ({
      to: await inviteesOf(ctx, program, and(awaiting, wasEarly)),
      template: toResearchers.invited,
    })),
    mailOn('program-paused', researchersHear(toResearchers.paused)),
    mailOn('program-resumed', researchersHear(toResearchers.resumed)),
    mailOn(
      'program-version-published',
      async (ctx, program, { notifiesResearchers, versionId }) => {
        const { changelog } = only(
          await ctx.db
            .select()
            .from(programVersionFacts)
            .where(eq(programVersionFacts.id, versionId)),
        );
        return {
          to: notifiesResearchers ? await researchersOf(ctx, program) : [],
          template: toResearchers.updated(changelog),
          exceptions: { to: await owingTerms(ctx, program), template: toResearchers.updated('') },
        };
      },
    ),
    mailOn('program-issue-solved', (_ctx, _program, { userId }) =>
      Promise.resolve({ to: [userId], template: toResearchers.issueSolved }),
    ),
    mailOn('program-issue-dismissed', (_ctx, _program, { userId }) =>
      Promise.resolve({ to: [userId], template: toResearchers.issueNotFound }),
    ),
    mailOn('program-message-sent', async (ctx, program, { messageId }) => {
      const sent = only(
        await ctx.db.select().from(programMessages).where(eq(programMessages.id, messageId)),
      );
      const team = await teamOf(ctx, program, 'program:view');
      const copies = team
        .filter(({ id, role }) => id === sent.senderId || role === 'OWNER')
        .map(({ id }) => id);
      const owing = await owingTerms(ctx, program);
      const researchers = (await researchersOf(ctx, program)).filter((id) => !owing.includes(id));
      return {
        to: [...researchers, ...copies],
        template: toResearchers.message(sent),
      };
    }),

    mailOn('program-approved', teamHears(toTeam.approved)),
    mailOn('program-refused', teamHears(toTeam.refused)),
    mailOn('program-version-approved', teamHears(toTeam.updateApproved)),
    mailOn('program-version-refused', teamHears(toTeam.updateRefused)),
    mailOn('program-issue-raised', teamHears(toTeam.issueRaised, 'report:review')),
    mailOfOperationAnswer,
  ],
};
