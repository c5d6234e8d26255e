import { archiveCommands, type ArchiveSubject } from '@parley/schema';
import { requirePermission } from '../access/roles';
import { service } from '../access/rule';
import { viewerId, type Context } from '../context';
import { found, Refusal } from '../errors/refusal';
import type { Subgraph } from '../subgraph';
import { handleCommand } from '../transport/command';

export async function requireRightToArchive(ctx: Context, { scope, subjectId }: ArchiveSubject) {
  if (scope === 'ORGANIZATION') await requirePermission(ctx, subjectId, 'organization:export');
  else if (subjectId !== viewerId(ctx)) throw new Refusal('NOT_FOUND');
}

/** Gives a subgraph's sections to the job that makes an archive, while its requester has the right. */
export function archiveHandlers({ name, sections = [] }: Subgraph) {
  const { listSections, readSection } = archiveCommands(name);

  async function sectionsOf(ctx: Context, subject: ArchiveSubject) {
    await requireRightToArchive(ctx, subject);
    return sections.filter(({ scopes }) => scopes.includes(subject.scope));
  }

  return [
    handleCommand(listSections, service, async (ctx, subject) =>
      (await sectionsOf(ctx, subject)).map((section) => section.name),
    ),
    handleCommand(readSection, service, async (ctx, { section, after, ...subject }) => {
      const named = (await sectionsOf(ctx, subject)).filter((one) => one.name === section);
      return found(named).read(ctx, subject, after);
    }),
  ];
}
