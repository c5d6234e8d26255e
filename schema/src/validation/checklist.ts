import * as z from 'zod/mini';
import { taskResults } from '../checklists';
import { rule, type Flaw } from './field-errors';
import { listOf } from './list';
import { formatted, required, text } from './text';

export const checklistLimits = {
  items: 500,
  levels: 4,
  itemCharacters: 200,
  proofCharacters: 20_000,
  reportsPerTask: 20,
} as const;

export interface OutlineItem {
  title: string;
  /** 0 for the outermost. */
  depth: number;
  /** An item with nothing below it is a task, and any other is a section. */
  isTask: boolean;
}

const listMarker = /^(?:[-*+•◦▪–—]\s+)?(?:\[[ x]\]\s+)?/i;

/** Reads one item from each line. An item belongs to the last one that is indented less. */
export function readOutline(outline: string): OutlineItem[] {
  const indents: number[] = [];
  const items = outline
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const indent = line.replaceAll('\t', '    ').search(/\S/);
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      const title = line.trim().replace(listMarker, '').replace(/\s+/g, ' ');
      return { title, depth: indents.push(indent) - 1 };
    });
  return items.map((item, index) => ({
    ...item,
    isTask: (items[index + 1]?.depth ?? 0) <= item.depth,
  }));
}

function findOutlineFlaw(outline: string): Flaw | undefined {
  const items = readOutline(outline);
  if (items.length > checklistLimits.items)
    return { code: 'TOO_MANY', detail: String(checklistLimits.items) };
  const tooDeep = items.find(({ depth }) => depth >= checklistLimits.levels);
  if (tooDeep) return { code: 'NESTED_TOO_DEEP', detail: tooDeep.title.slice(0, 40) };
  const tooLong = items.find(({ title }) => title.length > checklistLimits.itemCharacters);
  return tooLong && { code: 'LINE_TOO_LONG', detail: tooLong.title.slice(0, 40) };
}

export const checklistTemplateRules = z.object({
  title: formatted({ maxCharacters: 100 }),
  description: text(2_000),
  outline: required(text(120_000)).check(rule(findOutlineFlaw)),
});
export type ChecklistTemplateDetails = z.output<typeof checklistTemplateRules>;

export const taskRules = z.object({
  result: z.nullable(z.enum(taskResults)),
  proof: text(checklistLimits.proofCharacters),
  reportIds: listOf(z.string(), { max: checklistLimits.reportsPerTask }),
});
export type TaskWork = z.output<typeof taskRules>;
