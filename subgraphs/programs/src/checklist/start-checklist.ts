import { only, type Context } from '@parley/kit';
import { readOutline } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { templates } from '../checklist-template/template.table';
import type { VersionRow } from '../version/version.table';
import { checklistItems, checklists } from './checklist.table';

/** Gives a program the checklist that its newly published version asks for. */
export async function startChecklist(
  { db }: Context,
  { programId, checklistTemplateId }: VersionRow,
) {
  const [present] = await db.select().from(checklists).where(eq(checklists.programId, programId));
  if ((present?.templateId ?? null) === checklistTemplateId) return;

  // No work is lost: the choice is fixed from the day that pentesters can see the checklist.
  if (present) await db.delete(checklists).where(eq(checklists.id, present.id));
  if (checklistTemplateId === null) return;

  const {
    id: templateId,
    title,
    description,
    outline,
  } = only(await db.select().from(templates).where(eq(templates.id, checklistTemplateId)));
  const { id: checklistId } = only(
    await db.insert(checklists).values({ programId, templateId, title, description }).returning(),
  );
  await db
    .insert(checklistItems)
    .values(readOutline(outline).map((item, position) => ({ ...item, checklistId, position })));
}
