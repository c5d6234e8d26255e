import { childrenOf, ofItsPrograms, personAt, programAt, section } from '@parley/kit';
import { roleInProgram } from '@parley/schema';
import { connections } from './activity/connection.table';
import { checklistItems, checklists } from './checklist/checklist.table';
import { visibleReportsOf } from './checklist/list-items';
import { proofShown } from './checklist/task.lifecycle';
import { files } from './file/file.table';
import { integrations } from './integration/integration.table';
import { receivedInvitations } from './invitation/invitation.policy';
import { invitations } from './invitation/invitation.table';
import { issues } from './issue/issue.table';
import { messages } from './message/message.table';
import { operationRequests } from './operation/operation.table';
import { programs } from './program/program.table';
import { programMembers } from './team/team.table';
import { termsAcceptances } from './terms/terms.table';
import { tickets } from './ticket/ticket.table';
import { versions } from './version/version.table';

const ofItsChecklists = childrenOf(checklists, ofItsPrograms(checklists.programId));

export const sections = [
  section('programs.jsonl', programs, {
    of: { ORGANIZATION: programs.organizationId },
    fields: [
      'id assetId type state name currency',
      'createdAt approvedAt startedAt stateChangedAt deletedAt',
    ],
  }),
  section('program-versions.jsonl', versions, {
    of: { ORGANIZATION: ofItsPrograms(versions.programId) },
    fields: [
      'id programId number state isCurrent name logoId description mission vulnerabilities',
      'otherInformation vdpPolicy targetTypes targets technicalInformation outOfScopeTargets',
      'outOfScopeDescription currency lowReward mediumReward highReward criticalReward groupIds',
      'languages allowsCollaboration hasHallOfFame monitoring terms attachmentIds changelog',
      'isInChangelog refusalReason createdAt submittedAt publishedAt',
    ],
    isBulky: true,
  }),
  section('program-files.jsonl', files, {
    of: { ORGANIZATION: ofItsPrograms(files.programId) },
    fields: ['id programId kind name size createdAt'],
    file: (file) => (file.kind === 'LOGO' ? { ...file, name: 'logo.webp' } : file),
  }),
  section('program-roles.jsonl', programMembers, {
    of: { ORGANIZATION: ofItsPrograms(programMembers.programId), USER: programMembers.userId },
    fields: ['givenAt'],
    derived: {
      program: programAt('programId'),
      user: personAt('userId'),
      role: ({ rank }) => roleInProgram[rank],
    },
  }),
  section('program-invitations.jsonl', invitations, {
    of: {
      ORGANIZATION: ofItsPrograms(invitations.programId),
      USER: receivedInvitations,
    },
    fields: ['id status startsOn endsOn amount createdAt answeredAt'],
    derived: {
      program: programAt('programId'),
      researcher: personAt('researcherId'),
      sender: personAt('senderId'),
    },
  }),
  section('program-terms-acceptances.jsonl', termsAcceptances, {
    of: {
      ORGANIZATION: ofItsPrograms(termsAcceptances.programId),
      USER: termsAcceptances.researcherId,
    },
    fields: ['id versionId acceptedAt'],
    derived: { program: programAt('programId'), researcher: personAt('researcherId') },
  }),
  section('program-issues.jsonl', issues, {
    of: { ORGANIZATION: ofItsPrograms(issues.programId), USER: issues.reporterId },
    fields: ['id programId subject message status createdAt handledAt'],
    derived: { reporter: personAt('reporterId') },
  }),
  section('program-messages.jsonl', messages, {
    of: { ORGANIZATION: ofItsPrograms(messages.programId) },
    fields: ['id programId subject message sentAt'],
    derived: { sender: personAt('senderId') },
    isBulky: true,
  }),
  section('checklists.jsonl', checklists, {
    of: { ORGANIZATION: ofItsPrograms(checklists.programId) },
    fields: ['id programId title description closedAt'],
  }),
  section('checklist-items.jsonl', checklistItems, {
    of: { ORGANIZATION: ofItsChecklists(checklistItems.checklistId) },
    fields: ['id checklistId position depth title isTask status result editedAt'],
    derived: {
      editor: personAt('editorId'),
      proof: (task) => proofShown(task, { isPentester: false }),
      reportIds: async (task, ctx) => (await visibleReportsOf(ctx, task)).map(({ id }) => id),
    },
    order: ['checklistId', 'position'],
    isBulky: true,
  }),
  section('vpn-connections.jsonl', connections, {
    of: { ORGANIZATION: ofItsPrograms(connections.programId), USER: connections.researcherId },
    fields: ['programId startedAt destination port bytes'],
    derived: { researcher: personAt('researcherId') },
  }),
  section('operation-requests.jsonl', operationRequests, {
    of: { ORGANIZATION: operationRequests.organizationId },
    fields: ['id kind message status answer requestedAt closedAt'],
    derived: { requester: personAt('requesterId') },
  }),
  section('integrations.jsonl', integrations, {
    of: { ORGANIZATION: ofItsPrograms(integrations.programId) },
    fields: [
      'id programId service url account isActive locale project issueType labels',
      'exportsOnAcceptance events connectedAt',
    ],
  }),
  section('tickets.jsonl', tickets, {
    of: { ORGANIZATION: ofItsPrograms(tickets.programId) },
    fields: ['id reportId service status requestedAt createdAt'],
    derived: { key: ({ filed }) => filed?.key, url: ({ filed }) => filed?.url },
  }),
];
