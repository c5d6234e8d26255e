import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { taskStatuses } from '@parley/schema';
import {
  ActionItem,
  ActionList,
  Banner,
  ButtonLink,
  Grid,
  Inline,
  Markdown,
  Page,
  SegmentedControl,
  Stat,
  Text,
} from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { optionsOf } from '../forms/options-of';
import { useList } from '../lists/use-list';
import { formatDay } from '../locales/format-day';
import { paths } from '../paths';
import { ChecklistGate } from './checklist-gate';
import {
  ChecklistPageDocument,
  type ChecklistPageQuery,
  type ChecklistTaskFragment,
} from './checklist.gen';
import { CompleteButton } from './complete-button';
import { refreshChecklist } from './refresh-checklist';
import { statusNames, TaskBadge } from './task-badges';
import { TaskDrawer } from './task-drawer';
import { TaskGroups } from './task-groups';

type Checklist = NonNullable<ChecklistPageQuery['checklist']>;

export function ChecklistPage({ programId }: { programId: string }) {
  const result = useQuery(ChecklistPageDocument, {
    variables: { programId },
    fetchPolicy: 'network-only',
  });
  return (
    <ChecklistGate>
      <Loaded result={result} value={result.data?.checklist} skeleton="document">
        {(checklist) => <ChecklistView {...checklist} />}
      </Loaded>
    </ChecklistGate>
  );
}

function ChecklistView({
  title,
  description,
  closedAt,
  viewerActions,
  program,
  progress,
  items,
}: Checklist) {
  const { t } = useLingui();
  const { done, failed, total } = progress;
  const day = closedAt && formatDay(closedAt);

  return (
    <Page
      title={title}
      breadcrumbs={[
        { label: t`Programs`, href: paths.programs },
        { label: program.name, href: paths.program(program.id) },
      ]}
      action={
        <Inline>
          {viewerActions.includes('EXPORT') && (
            <ButtonLink
              icon="download"
              download
              href={`/files/programs/${program.id}/checklist`}
            >{t`Export as CSV`}</ButtonLink>
          )}
          {viewerActions.includes('COMPLETE') && (
            <CompleteButton programId={program.id} refresh={refreshChecklist} />
          )}
        </Inline>
      }
    >
      {day && (
        <Banner tone="success">{t`This checklist was completed on ${day}, and no longer changes.`}</Banner>
      )}
      {description && <Markdown>{description}</Markdown>}
      <Grid cells="small">
        <Stat label={t`Tasks done`}>{t`${done} of ${total}`}</Stat>
        <Stat label={t`Weaknesses found`}>{failed}</Stat>
      </Grid>
      <Tasks programId={program.id} items={items} />
    </Page>
  );
}

function Tasks({ programId, items }: { programId: string; items: ChecklistTaskFragment[] }) {
  const { t } = useLingui();
  const url = useList();
  const [status] = url.getAll('status', taskStatuses);
  const isShown = (item: ChecklistTaskFragment) =>
    item.isTask && (!status || item.status === status);
  const open = items.find(({ id, isTask }) => isTask && id === url.get('task'));

  return (
    <>
      <Inline>
        <SegmentedControl
          label={t`Status`}
          options={[
            { value: 'ALL', label: t({ message: 'All', context: 'tasks' }) },
            ...optionsOf(taskStatuses, statusNames),
          ]}
          value={status ?? 'ALL'}
          onChange={(value) => url.change({ status: value === 'ALL' ? null : value })}
        />
      </Inline>
      {!items.some(isShown) && <Text tone="neutral">{t`No task has this status.`}</Text>}
      <TaskGroups items={items} isShown={isShown}>
        {(tasks, label) => (
          <ActionList label={label}>
            {tasks.map((task) => (
              <ActionItem
                key={task.id}
                trailing={<TaskBadge {...task} />}
                onPress={() => url.change({ task: task.id })}
              >
                {task.title}
              </ActionItem>
            ))}
          </ActionList>
        )}
      </TaskGroups>
      {open && (
        <TaskDrawer
          key={open.id}
          programId={programId}
          task={open}
          onClose={() => url.change({ task: null })}
          onDone={() => url.change({ task: null }, { ignoreBlocker: true })}
        />
      )}
    </>
  );
}
