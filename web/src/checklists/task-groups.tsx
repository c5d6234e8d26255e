import { useLingui } from '@lingui/react/macro';
import type { OutlineItem } from '@parley/schema';
import { Card, Stack } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { groupTasks } from './group-tasks';

interface Props<Item> {
  items: Item[];
  isShown?: (task: Item) => boolean;
  children: (tasks: Item[], title: string) => ReactNode;
}

export function TaskGroups<Item extends OutlineItem>({
  items,
  isShown = () => true,
  children,
}: Props<Item>) {
  const { t } = useLingui();
  return (
    <Stack>
      {groupTasks(items).map(({ sections, tasks }, index) => {
        const title = sections.join(' › ') || t`Tasks`;
        const shown = tasks.filter(isShown);
        return (
          shown.length > 0 && (
            <Card key={index} title={title}>
              {children(shown, title)}
            </Card>
          )
        );
      })}
    </Stack>
  );
}
