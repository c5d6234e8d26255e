import { badInput, type Context } from '@parley/kit';
import type { ProgramContent } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { isOffered } from './change-template';
import { templates } from './template.table';

const path = 'checklistTemplateId';

/** A pentest that has started can gain a checklist, and never lose the one that it has. */
export async function checkTemplateChoice(
  { db }: Context,
  hasStarted: boolean,
  before: ProgramContent,
  content: ProgramContent,
) {
  const chosen = content[path];
  if (chosen === before[path]) return;
  if (hasStarted && before[path] !== null) throw badInput({ path, code: 'FIXED_ON_START' });
  if (
    chosen !== null &&
    (await db.$count(templates, and(eq(templates.id, chosen), isOffered))) === 0
  ) {
    throw badInput({ path, code: 'INVALID' });
  }
}
