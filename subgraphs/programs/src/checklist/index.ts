import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { TemplateResolver } from '../checklist-template/template.resolver';
import { ChecklistResolver } from './checklist.resolver';
import { exportChecklist } from './export-checklist';
import { TaskResolver } from './task.resolver';

export const checklistFeature: Feature = {
  resolvers: [ChecklistResolver, TaskResolver, TemplateResolver],
  commands: [handleCommand(commands.exportChecklist, signedIn('API_READ'), exportChecklist)],
};
