import { boolean, date, integer, text } from 'drizzle-orm/pg-core';
import { programInvitationStatuses, standings } from '../programs';
import { currencies, programStates, programTypes } from '../vocabulary';
import { amount, id, published, role } from './published';

/** A deleted one is here too, as archived. */
export const programFacts = published
  .view('program_facts', {
    id: id(),
    organizationId: id(),
    assetId: id(),
    name: text().notNull(),
    type: text({ enum: programTypes }).notNull(),
    state: text({ enum: programStates }).notNull(),
    currency: text({ enum: currencies }).notNull(),
    /** The version in force. */
    versionId: id(),
  })
  .existing();

/** Each published version. The rewards are null unless it is a bug bounty's. */
export const programVersionFacts = published
  .view('program_version_facts', {
    id: id(),
    number: integer(),
    changelog: text().notNull(),
    lowReward: amount(),
    mediumReward: amount(),
    highReward: amount(),
    criticalReward: amount(),
    allowsCollaboration: boolean().notNull(),
    hasHallOfFame: boolean().notNull(),
  })
  .existing();

/** Each program's team, with their roles. */
export const programRoles = published
  .view('program_roles', { userId: id(), programId: id(), role: role() })
  .existing();

/** The researchers who can see each program. Only `ADMITTED` ones can report. */
export const programResearchers = published
  .view('program_researchers', {
    userId: id(),
    programId: id(),
    standing: text({ enum: standings }).notNull(),
  })
  .existing();

/** The researchers who are invited to, or have joined, one that is online or paused. */
export const programInvitees = published
  .view('program_invitees', {
    userId: id(),
    programId: id(),
    organizationId: id(),
    status: text({ enum: programInvitationStatuses }).notNull(),
    isBeforeStart: boolean().notNull(),
    owesTerms: boolean().notNull(),
  })
  .existing();

/** The researchers who had joined one that is now archived. */
export const formerProgramResearchers = published
  .view('former_program_researchers', { userId: id(), programId: id() })
  .existing();

/** The missions that pentests' invitations state. Only an `ACCEPTED` one is owed. */
export const missionFacts = published
  .view('mission_facts', {
    id: id(),
    programId: id(),
    organizationId: id(),
    researcherId: id(),
    status: text({ enum: programInvitationStatuses }).notNull(),
    amount: amount().notNull(),
    currency: text({ enum: currencies }).notNull(),
    startsOn: date(),
    endsOn: date(),
  })
  .existing();

/** What teams have written to their researchers. */
export const programMessages = published
  .view('program_messages', {
    id: id(),
    senderId: id(),
    subject: text().notNull(),
    message: text().notNull(),
  })
  .existing();
