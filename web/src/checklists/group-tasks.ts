import type { OutlineItem } from '@parley/schema';

/** Gathers each run of tasks under the titles of the sections that it is in, outermost first. */
export function groupTasks<Item extends OutlineItem>(items: Item[]) {
  const groups: { sections: string[]; tasks: Item[] }[] = [];
  let sections: string[] = [];
  for (const item of items) {
    const parents = sections.length === item.depth ? sections : sections.slice(0, item.depth);
    sections = item.isTask ? parents : [...parents, item.title];
    if (!item.isTask) continue;
    const last = groups.at(-1);
    if (last?.sections === sections) last.tasks.push(item);
    else groups.push({ sections, tasks: [item] });
  }
  return groups;
}
